import { conflictingFields, pick, type Edit } from '#lib/edits.ts';
import { ShopError } from './errors.ts';

const list = new Intl.ListFormat('pt-BR');

/** The refusal carries what is stored now, for the form to show and to send as `seen` next time. */
export function refuseConflicts<Values extends object>(
  stored: Values,
  edit: Edit<NoInfer<Values>>,
  labelOf: (field: keyof Values) => string,
): void {
  const fields = conflictingFields(stored, edit);
  if (fields.length === 0) return;
  throw new ShopError('EDIT_CONFLICT', {
    message: `Enquanto você editava, houve outra alteração em: ${list.format(fields.map(labelOf))}.`,
    details: { current: pick(stored, fields) },
  });
}
