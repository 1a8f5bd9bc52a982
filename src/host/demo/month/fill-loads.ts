import { dayOf } from '#lib/dates.ts';
import { storedActor } from '#server/actor.ts';
import { insertInBulk } from '#server/database/bulk.ts';
import type { Transaction } from '#server/database/database.ts';
import { loads, stopReports, stops } from '#server/schema/loads.ts';
import type { OrderRecords } from './order-records.ts';

const HOUR_MS = 60 * 60 * 1000;

/** One trip for one order, and an evening in which the money was right. */
function pastTrip({ order, lines, entries }: OrderRecords, deliveredAt: Date, number: number) {
  const [loadId, stopId] = [crypto.randomUUID(), crypto.randomUUID()];
  const taken = order.terms === 'on_delivery' ? entries : [];
  return {
    load: {
      id: loadId,
      day: dayOf(deliveredAt),
      name: `Carga ${number}`,
      dispatchedAt: new Date(deliveredAt.getTime() - HOUR_MS),
      closedAt: new Date(deliveredAt.getTime() + HOUR_MS),
      countedByMethod: Object.fromEntries(
        taken.map((entry) => [entry.method ?? '', entry.amountCents]),
      ),
      createdAt: deliveredAt,
    },
    stop: {
      id: stopId,
      loadId,
      orderId: order.id,
      position: 0,
      lines: lines.map(({ id, quantity }) => ({ lineId: id, quantity })),
    },
    report: {
      id: crypto.randomUUID(),
      stopId,
      outcome: 'delivered' as const,
      receivedBy: order.customerName,
      entryIds: taken.flatMap(({ id }) => id ?? []),
      happenedAt: deliveredAt,
      ...storedActor({ kind: 'driver' }),
    },
  };
}

/** The month's deliveries went on the truck. Today's are left on the board, to be tried out. */
export async function fillLoads(tx: Transaction, records: readonly OrderRecords[]): Promise<void> {
  const trips: ReturnType<typeof pastTrip>[] = [];
  for (const record of records) {
    const { customerAddress, deliveredAt } = record.order;
    if (!customerAddress || !deliveredAt) continue;
    const earlier = trips.filter(({ load }) => load.day === dayOf(deliveredAt));
    trips.push(pastTrip(record, deliveredAt, earlier.length + 1));
  }
  await insertInBulk(
    tx,
    loads,
    trips.map(({ load }) => load),
  );
  await insertInBulk(
    tx,
    stops,
    trips.map(({ stop }) => stop),
  );
  await insertInBulk(
    tx,
    stopReports,
    trips.map(({ report }) => report),
  );
}
