import { createHash, randomBytes } from 'node:crypto';

/** The secret of a link that works once. */
export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** What is stored of it, so that a copy of the database opens nothing. */
export function hashOfToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
