import type { PaymentFlag } from '#server/schema/ledger.ts';
import { moneyOf, type Account } from './ledger.ts';

interface Arrival {
  amountCents: number;
  /** False when the provider replaced our order number, so that its check proves nothing of ours. */
  isTiedToOrder: boolean;
}

/** Null: this money counts at once. Otherwise, why the owner has to look at it. */
export function flagFor(
  order: Account & { links: readonly { amountCents: number }[] },
  { amountCents, isTiedToOrder }: Arrival,
): PaymentFlag | null {
  if (!isTiedToOrder) return 'foreign_reference';
  // Anyone can make a cheaper link with our order number.
  const wasAskedFor = [order.totalCents, ...order.links.map((link) => link.amountCents)];
  if (!wasAskedFor.includes(amountCents)) return 'wrong_amount';

  const { receivedCents, balanceCents } = moneyOf(order);
  if (order.state === 'cancelled') return receivedCents > 0 ? 'duplicate' : 'late';
  if (balanceCents <= 0) return 'duplicate';
  // The link was made before the order shrank, or before part of it was paid some other way.
  return amountCents > balanceCents ? 'wrong_amount' : null;
}
