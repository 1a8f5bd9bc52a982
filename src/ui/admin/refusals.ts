import { ApiError } from '#lib/api.ts';
import type { ConflictLine } from '#lib/edits.ts';

/** What the conflicting fields hold now, if that is why an edit was refused. */
export function conflictIn<Values>(error: unknown): Partial<Values> | undefined {
  if (!(error instanceof ApiError) || error.code !== 'EDIT_CONFLICT') return undefined;
  return (error.details as { current: Partial<Values> }).current;
}

/** The same in words, from a route that uses `mergeEdit`. */
export function conflictLinesIn(error: unknown): ConflictLine[] | undefined {
  if (!(error instanceof ApiError) || error.code !== 'EDIT_CONFLICT') return undefined;
  return (error.details as { lines?: ConflictLine[] }).lines;
}

/** The server's message for each field it refused, by the field's own name. */
export function fieldErrorsIn(error: unknown): Record<string, string | undefined> {
  if (!(error instanceof ApiError)) return {};
  const { fields = [] } = (error.details ?? {}) as {
    fields?: { field: string; message: string }[];
  };
  return Object.fromEntries(
    fields.map(({ field, message }) => [field.replace(/^changes\./, ''), message]),
  );
}
