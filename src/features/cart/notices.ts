import * as z from '#lib/zod.ts';
import type { CartLine } from './cart-lines.ts';

/** Long enough for another tab or a reload; by the next visit it is old news. */
const KEPT_MS = 60 * 60 * 1000;

const noticeSchema = z.object({
  id: z.string(),
  name: z.string(),
  message: z.string(),
  /** Its line left the cart. */
  isRemoval: z.boolean(),
  madeAt: z.number(),
});

/** A change to the cart, kept until the shopper has had the chance to read it. */
export type Notice = z.output<typeof noticeSchema>;

export function readNotices(stored: unknown, now: number): Notice[] {
  const notices = z.array(noticeSchema).safeParse(stored).data ?? [];
  return notices.filter(({ madeAt }) => now - madeAt < KEPT_MS);
}

/** A new price says nothing once its line is gone, nor a removal once the product is back. */
export function stillTrue(notices: readonly Notice[], lines: readonly CartLine[]): Notice[] {
  return notices.filter(({ id, isRemoval }) => isRemoval !== lines.some((line) => line.id === id));
}
