/** A LIKE pattern in which the user's `%`, `_` and `\` are only text. */
export function containing(text: string): string {
  return `%${text.replace(/[%_\\]/g, '\\$&')}%`;
}
