import { conflictingFields, editBetween, pick, type ConflictLine, type Edit } from '#lib/edits.ts';
import { textOf, type Facts } from '#lib/facts.ts';
import { ShopError } from './errors.ts';

/** It carries what is stored now, for the form to show and to send as `seen` next time. */
function conflict(
  labels: string[],
  details: { current: object; lines?: ConflictLine[] },
): ShopError {
  const list = new Intl.ListFormat('pt-BR').format(labels);
  const message = list ? `Enquanto você editava, houve outra alteração em: ${list}.` : undefined;
  return new ShopError('EDIT_CONFLICT', { message, details });
}

/** For a form that sends only what it changed. */
export function refuseConflicts<Values extends object>(
  stored: Values,
  edit: Edit<NoInfer<Values>>,
  labelOf: (field: keyof Values) => string,
): void {
  const fields = conflictingFields(stored, edit);
  if (fields.length > 0) throw conflict(fields.map(labelOf), { current: pick(stored, fields) });
}

/** Every field of a form, and the record as the form showed it. */
export type WholeEdit<Values> = Partial<Values> & { seen?: object | undefined };

/**
 * The same check for a form that sends every field: gives the stored record with what the person
 * changed laid over it. A caller that does not say what it saw overwrites.
 */
export function mergeEdit<Values extends object>(
  stored: Values,
  { seen = stored, ...typed }: WholeEdit<NoInfer<Values>>,
  factsOf: (values: NoInfer<Values>) => Facts,
): Values {
  const edit = editBetween<Values>(seen, typed as Partial<Values>);
  const fields = conflictingFields(stored, edit);
  if (fields.length === 0) return { ...stored, ...edit.changes };

  const wanted = factsOf({ ...stored, ...pick(edit.changes, fields) });
  const lines = Object.entries(factsOf(stored))
    .filter(([label, fact]) => textOf(fact) !== textOf(wanted[label] ?? null))
    .map(([label, fact]) => ({ label, text: textOf(fact) ?? '' }));
  const labels = lines.map(({ label }) => label);
  throw conflict(labels, { current: pick(stored, fields), lines });
}
