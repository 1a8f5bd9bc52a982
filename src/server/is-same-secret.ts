import { timingSafeEqual } from 'node:crypto';

/** Takes as long wherever the two differ, so that a secret cannot be guessed a letter at a time. */
export function isSameSecret(given: string, right: string): boolean {
  const [first, second] = [Buffer.from(given), Buffer.from(right)];
  return first.length === second.length && timingSafeEqual(first, second);
}
