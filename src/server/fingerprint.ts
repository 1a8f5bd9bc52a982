import { createHash } from 'node:crypto';

/**
 * A short text that is equal for equal JSON, such as a request and its repetition. The database
 * holds fingerprints, so the way they are made must not change.
 */
export function fingerprintOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url');
}
