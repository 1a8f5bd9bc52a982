/** The first name in the table whose pattern fits the text. */
export function firstMatch(
  table: Readonly<Record<string, RegExp>>,
  text: string,
): string | undefined {
  return Object.keys(table).find((name) => table[name]?.test(text));
}
