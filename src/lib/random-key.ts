/** For `Idempotency-Key`. Not `randomUUID`, which a shop tried over plain http does not have. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** The second argument of a call made with Hono's client, to a route that uses `createOnce`. */
export function keyed(key: string): { headers: Record<string, string> } {
  return { headers: { 'Idempotency-Key': key } };
}
