/** For `Idempotency-Key`. Not `randomUUID`, which a shop tried over plain http does not have. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
