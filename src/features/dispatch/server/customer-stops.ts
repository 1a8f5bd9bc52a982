import { and, eq, inArray } from 'drizzle-orm';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { loads, stopPhotos, stopReports, stops } from '#server/schema/loads.ts';
import { orders } from '#server/schema/orders.ts';
import type { Report } from '../load.ts';
import { isOut } from './read-loads.ts';
import { photoUrlsOf } from './stop-photos.ts';

export interface Visit extends Pick<Report, 'outcome' | 'receivedBy' | 'reason' | 'happenedAt'> {
  orderId: string;
  photoUrl: string | null;
}

function stopsOf(db: Database, customerId: string, column: 'id' | 'loadId') {
  return db
    .select({ id: stops[column] })
    .from(stops)
    .innerJoin(orders, eq(orders.id, stops.orderId))
    .where(eq(orders.customerId, customerId));
}

/** What drivers recorded at a customer's door, for the export of their data. */
export async function readVisits(db: Database, customerId: string): Promise<Visit[]> {
  const { id, outcome, receivedBy, reason, happenedAt } = stopReports;
  const reports = await db
    .select({ id, orderId: stops.orderId, outcome, receivedBy, reason, happenedAt })
    .from(stopReports)
    .innerJoin(stops, eq(stops.id, stopReports.stopId))
    .where(inArray(stops.id, stopsOf(db, customerId, 'id')))
    .orderBy(stopReports.sequence);
  const photoUrls = await photoUrlsOf(db, reports);
  return reports.map(({ id: reportId, ...visit }) => ({
    ...visit,
    photoUrl: photoUrls.get(reportId) ?? null,
  }));
}

/** Refuses while a driver could still send a name or a photo. */
export async function anonymiseStops(tx: Transaction, customerId: string): Promise<void> {
  const carriedTheirs = inArray(loads.id, stopsOf(tx, customerId, 'loadId'));
  if ((await tx.$count(loads, and(isOut, carriedTheirs))) > 0) {
    const message = 'Um pedido deste cliente está em uma carga que ainda não foi fechada.';
    throw new ShopError('CUSTOMER_HAS_OPEN_ORDERS', { message });
  }
  const theirs = inArray(stopReports.stopId, stopsOf(tx, customerId, 'id'));
  const reportIds = tx.select({ id: stopReports.id }).from(stopReports).where(theirs);
  await tx.delete(stopPhotos).where(inArray(stopPhotos.reportId, reportIds));
  await tx.update(stopReports).set({ receivedBy: null, note: null }).where(theirs);
  await tx.update(loads).set({ closingNote: null }).where(carriedTheirs);
}
