import { conflictingFields, pick, type Edit } from '#lib/edits.ts';
import { ShopError } from './errors.ts';

/** The refusal carries what is stored now, for the form to show and to send as `seen` next time. */
export function refuseConflicts<Values extends object>(
  stored: Values,
  edit: Edit<NoInfer<Values>>,
  labelOf: (field: keyof Values) => string,
): void {
  const fields = conflictingFields(stored, edit);
  if (fields.length === 0) return;
  const labels = new Intl.ListFormat('pt-BR').format(fields.map(labelOf));
  throw new ShopError('EDIT_CONFLICT', {
    message: `Enquanto você editava, houve outra alteração em: ${labels}.`,
    details: { current: pick(stored, fields) },
  });
}
