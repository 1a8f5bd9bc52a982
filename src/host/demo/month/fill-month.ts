import { moveGoods } from '#features/inventory/server/move-goods.ts';
import { THE_SHOP } from '#server/actor.ts';
import { insertInBulk } from '#server/database/bulk.ts';
import type { Transaction } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';
import { ledgerEntries } from '#server/schema/ledger.ts';
import { orderEvents } from '#server/schema/order-events.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import { dueDayOf, storiesUpTo, type Story } from './calendar.ts';
import { fillLoads } from './fill-loads.ts';
import { recordsOf, type DemoProduct } from './order-records.ts';
import { contactOf, people, type Person } from './people.ts';

function customerOf(
  { by, madeAt }: Story,
  now: Date,
): typeof customers.$inferInsert & { id: string } {
  const person: Person = people[by];
  return {
    id: crypto.randomUUID(),
    isDemo: true,
    fullName: person.name,
    phone: contactOf(by).phone,
    note: person.note ?? null,
    creditLimitCents: person.account?.limitCents ?? null,
    dueDay: dueDayOf(person, now),
    createdAt: madeAt,
    updatedAt: madeAt,
  };
}

/**
 * Writes the rows directly, unlike any real sale: that takes a few statements where the shop's own
 * actions would take a thousand, can be dated in the past, and queues no e-mail. The catalogue's
 * stock is today's count, so only what is still to be delivered touches it.
 */
export async function fillMonth(
  tx: Transaction,
  catalogue: readonly DemoProduct[],
  now: Date,
): Promise<void> {
  const buyers = new Map<string, ReturnType<typeof customerOf>>();
  const records = storiesUpTo(now).map((story) => {
    const buyer = buyers.get(story.by) ?? customerOf(story, now);
    buyers.set(story.by, buyer);
    return recordsOf(story, buyer.id, catalogue);
  });
  const history = records
    .flatMap(({ events }) => events)
    .sort((first, second) => first.createdAt.getTime() - second.createdAt.getTime());

  await insertInBulk(tx, customers, [...buyers.values()]);
  await insertInBulk(
    tx,
    orders,
    records.map(({ order }) => order),
  );
  await insertInBulk(
    tx,
    orderItems,
    records.flatMap(({ lines }) => lines),
  );
  await insertInBulk(
    tx,
    ledgerEntries,
    records.flatMap(({ entries }) => entries),
  );
  await insertInBulk(tx, orderEvents, history);
  await fillLoads(tx, records);

  for (const { order, lines } of records.filter(({ order }) => order.stage === 'confirmed')) {
    const quantities = new Map(lines.map(({ productId, quantity }) => [productId, quantity]));
    await moveGoods(tx, quantities, { kind: 'reserve', orderId: order.id, actor: THE_SHOP });
  }
}
