/** For checking a stored value by hand, where zod would outweigh the screen that reads it. */
export function fieldsOf<Shape>(stored: unknown): { [Key in keyof Shape]?: unknown } {
  return typeof stored === 'object' && stored !== null ? stored : {};
}
