/** What a form changed, and what each of those fields held when the form showed it. */
export interface Edit<Values> {
  changes: Partial<Values>;
  seen: Partial<Values>;
}

export function fieldsIn<Values extends object>(values: Partial<Values>): (keyof Values)[] {
  return (Object.keys(values) as (keyof Values)[]).filter((field) => values[field] !== undefined);
}

export function pick<Values extends object>(
  values: Partial<Values>,
  fields: readonly (keyof Values)[],
): Partial<Values> {
  return Object.fromEntries(fields.map((field) => [field, values[field]])) as Partial<Values>;
}

export function editBetween<Values extends object>(
  shown: Partial<Values>,
  typed: Partial<Values>,
): Edit<Values> {
  const changed = fieldsIn(typed).filter((field) => typed[field] !== shown[field]);
  return { changes: pick(typed, changed), seen: pick(shown, changed) };
}

/** Fields that someone else has changed since. The same edit sent twice is no conflict. */
export function conflictingFields<Values extends object>(
  stored: Values,
  { changes, seen }: Edit<Values>,
): (keyof Values)[] {
  return fieldsIn(changes).filter(
    (field) => stored[field] !== seen[field] && stored[field] !== changes[field],
  );
}
