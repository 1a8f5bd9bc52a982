import { eq } from 'drizzle-orm';
import { isCovered, isSettled, type LedgerEntry } from '#features/payments/ledger.ts';
import { storedActor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { queueMail } from '#server/mail/outbox.ts';
import { ledgerEntries } from '#server/schema/ledger.ts';
import { orders } from '#server/schema/orders.ts';
import { mailsOnReaching } from '../letters/status-letters.ts';
import { statusOf } from '../order-status.ts';
import type { OrderRow } from '../order.ts';
import type { LockedOrder } from './lock-order.ts';
import { recordOrderEvent, type Happening } from './order-events.ts';

export type NewEntry = Omit<
  typeof ledgerEntries.$inferInsert,
  'sequence' | 'orderId' | 'actorKind' | 'actorId' | 'createdAt'
>;

export interface OrderChange extends Omit<Happening, 'entryId'> {
  set?: Partial<OrderRow>;
  /** The first is the one that the change is about. */
  entries?: readonly NewEntry[];
  /** For a change that lowers the price: an order that then waits for no money is confirmed. */
  confirmsIfCovered?: boolean;
}

async function appendEntries(
  tx: Transaction,
  orderId: string,
  { entries = [], actor }: OrderChange,
): Promise<LedgerEntry[]> {
  if (entries.length === 0) return [];
  const rows = entries.map((entry) => ({ ...entry, orderId, ...storedActor(actor) }));
  return tx.insert(ledgerEntries).values(rows).returning();
}

/**
 * The one path by which an order changes: its row, its ledger, its history and the mail that a new
 * status causes, together. Returns the order as it now stands.
 */
export async function changeOrder(
  tx: Transaction,
  order: LockedOrder,
  change: OrderChange,
): Promise<LockedOrder> {
  const appended = await appendEntries(tx, order.id, change);
  const written = { ...order, ...change.set, ledger: [...order.ledger, ...appended] };
  const confirms =
    change.confirmsIfCovered && statusOf(written) === 'pending' && isCovered(written);
  const set: Partial<OrderRow> = { ...change.set, ...(confirms && { stage: 'confirmed' }) };
  const changed = { ...written, ...set };
  await tx
    .update(orders)
    .set({ ...set, isSettled: isSettled(changed) })
    .where(eq(orders.id, order.id));

  await recordOrderEvent(tx, changed, { ...change, entryId: appended[0]?.id });
  const status = statusOf(changed);
  if (status !== statusOf(order)) await queueMail(tx, order.id, mailsOnReaching(status, changed));
  return changed;
}
