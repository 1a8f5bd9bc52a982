import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { listed } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import { writeBlock } from '#features/customers/server/edit-customer.ts';
import { lockUnerased } from '#features/customers/server/lock-customer.ts';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ledgerEntries } from '#server/schema/ledger.ts';
import { orders } from '#server/schema/orders.ts';
import { cancelOrder } from './cancel-order.ts';
import { hasMoney } from './expire-orders.ts';
import { lockOrder, type LockedOrder } from './lock-order.ts';
import { isHeldOnTrust, wentOverLimitUnpaid } from './unpaid-holds.ts';

export const MOST_HOLDERS = 50;

/** A customer who is past the limit now, with all that they hold unpaid. */
export interface LargeHold {
  customerId: string;
  name: string;
  orderCount: number;
  totalCents: number;
}

/** Whoever has sent any money is a buyer, and their order is the owner's to judge by itself. */
const gotNoMoney = sql`not exists (select from ${ledgerEntries} where ${ledgerEntries.orderId} = ${orders.id})`;
const isReleasable = and(isHeldOnTrust, gotNoMoney);

/** The largest first. */
export function listLargeHolds(db: Database): Promise<LargeHold[]> {
  const { customerId } = orders;
  const pastLimit = db
    .select({ customerId })
    .from(orders)
    .where(and(wentOverLimitUnpaid, isReleasable));
  const totalCents = sql`sum(${orders.totalCents})`.mapWith(Number);
  return db
    .select({
      customerId,
      name: sql<string>`max(${orders.customerName})`,
      orderCount: sql`count(*)`.mapWith(Number),
      totalCents,
    })
    .from(orders)
    .where(and(inArray(customerId, pastLimit), isReleasable))
    .groupBy(customerId)
    .orderBy(desc(totalCents))
    .limit(MOST_HOLDERS);
}

async function lockReleasable(tx: Transaction, customerId: string): Promise<LockedOrder[]> {
  const rows = await tx
    .select({ id: orders.id })
    .from(orders)
    .where(and(eq(orders.customerId, customerId), isReleasable))
    .orderBy(orders.id)
    .for('no key update');
  const locked: LockedOrder[] = [];
  for (const { id } of rows) locked.push(await lockOrder(tx, id));
  return locked.filter((order) => !hasMoney(order));
}

/**
 * Blocks the customer and cancels what they hold unpaid, together. Gives how many orders that was, or
 * null, with nothing done, for one who has meanwhile paid for what passed the limit.
 */
export function blockAndRelease(
  db: Database,
  customerId: string,
  actor: Actor,
): Promise<number | null> {
  return db.transaction(async (tx) => {
    const { blockedAt } = await lockUnerased(tx, customerId);
    const held = await lockReleasable(tx, customerId);
    const isTheirExcess = and(eq(orders.customerId, customerId), wentOverLimitUnpaid, gotNoMoney);
    if ((await tx.$count(orders, isTheirExcess)) === 0) return null;
    if (blockedAt && held.length === 0) return 0;

    if (!blockedAt) await writeBlock(tx, customerId, true);
    await lockStock(
      tx,
      held.flatMap(({ lines }) => lines.flatMap(({ productId }) => productId ?? [])),
    );
    for (const order of held) {
      await cancelOrder(tx, order, {
        cause: 'shop',
        actor,
        note: 'Cliente bloqueado por reservar sem pagar',
      });
    }
    await recordChange(tx, {
      actor,
      action: 'customer.blocked_and_released',
      subject: { id: customerId },
      details: listed({ 'Pedidos cancelados': held.length }),
    });
    return held.length;
  });
}
