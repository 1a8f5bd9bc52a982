/**
 * Where `actual` departs from `recorded`, one line each. A field that is new is no departure; a
 * list keeps its length and its order.
 */
export function differences(recorded: unknown, actual: unknown, at: string): string[] {
  if (!isComposite(recorded) || !isComposite(actual)) {
    const [wanted, found] = [JSON.stringify(recorded), JSON.stringify(actual)];
    return wanted === found ? [] : [`${at}: expected ${wanted}, got ${found}`];
  }
  if (Array.isArray(recorded) && recorded.length !== actual.length) {
    return differences(recorded.length, actual.length, `${at}.length`);
  }
  return Object.entries(recorded).flatMap(([key, value]) =>
    differences(value, actual[key], `${at}.${key}`),
  );
}

function isComposite(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
