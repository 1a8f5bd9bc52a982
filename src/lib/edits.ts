/** What a form changed, and what each of those fields held when the form showed it. */
export interface Edit<Values> {
  changes: Partial<Values>;
  seen: Partial<Values>;
}

/** A field that holds a list or an object is compared by its content. */
export function isSameValue(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (!first || !second || typeof first !== 'object' || typeof second !== 'object') return false;
  // A key that holds undefined is as good as absent: JSON drops it on the way.
  return Object.keys({ ...first, ...second }).every((key) =>
    isSameValue(Reflect.get(first, key), Reflect.get(second, key)),
  );
}

/** What a field that someone else changed holds now, in words. */
export interface ConflictLine {
  label: string;
  text: string;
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
  const changed = fieldsIn(typed).filter((field) => !isSameValue(typed[field], shown[field]));
  return { changes: pick(typed, changed), seen: pick(shown, changed) };
}

/** Fields that someone else has changed since. The same edit sent twice is no conflict. */
export function conflictingFields<Values extends object>(
  stored: Values,
  { changes, seen }: Edit<Values>,
): (keyof Values)[] {
  return fieldsIn(changes).filter(
    (field) =>
      !isSameValue(stored[field], seen[field]) && !isSameValue(stored[field], changes[field]),
  );
}
