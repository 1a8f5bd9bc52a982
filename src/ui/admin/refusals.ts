import { ApiError } from '#lib/api.ts';

/** What the conflicting fields hold now, if that is why an edit was refused. */
export function conflictIn<Values>(error: unknown): Partial<Values> | undefined {
  if (!(error instanceof ApiError) || error.code !== 'EDIT_CONFLICT') return undefined;
  return (error.details as { current: Partial<Values> }).current;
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
