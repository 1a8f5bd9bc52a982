import { fieldsOf } from '#lib/fields-of.ts';
import type { CartLine } from './cart-lines.ts';

/** Long enough for another tab or a reload; by the next visit it is old news. */
const KEPT_MS = 60 * 60 * 1000;

/** A change to the cart, kept until the shopper has had the chance to read it. */
export interface Notice {
  id: string;
  name: string;
  message: string;
  /** Its line left the cart. */
  isRemoval: boolean;
  madeAt: number;
}

function isNotice(stored: unknown): stored is Notice {
  const { id, name, message, isRemoval, madeAt } = fieldsOf<Notice>(stored);
  const hasTexts = [id, name, message].every((text) => typeof text === 'string');
  return hasTexts && typeof isRemoval === 'boolean' && typeof madeAt === 'number';
}

export function readNotices(stored: unknown, now: number): Notice[] {
  const notices = Array.isArray(stored) ? stored.filter(isNotice) : [];
  return notices.filter(({ madeAt }) => now - madeAt < KEPT_MS);
}

/** A new price says nothing once its line is gone, nor a removal once the product is back. */
export function stillTrue(notices: readonly Notice[], lines: readonly CartLine[]): Notice[] {
  return notices.filter(({ id, isRemoval }) => isRemoval !== lines.some((line) => line.id === id));
}
