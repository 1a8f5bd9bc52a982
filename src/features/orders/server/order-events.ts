import { desc, eq, type SQL } from 'drizzle-orm';
import { storedActor, type Actor } from '#server/actor.ts';
import { bulkInsertOf } from '#server/database/bulk.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { orderEvents, type OrderEventKind } from '#server/schema/order-events.ts';
import { statusesOf } from '../order-views.ts';
import type { Order } from '../order.ts';

export interface Authorship {
  actor: Actor;
  /** For the staff's eyes only. */
  note?: string;
}

export interface Happening extends Authorship {
  /** Left out for a change of status. */
  kind?: OrderEventKind;
  entryId?: string;
  summary?: string;
  idempotencyKey?: string;
  requestFingerprint?: string;
}

export async function recordOrderEvent(
  tx: Transaction,
  order: Order,
  { actor, kind, entryId, note, summary, idempotencyKey, requestFingerprint }: Happening,
): Promise<void> {
  await tx.insert(orderEvents).values({
    orderId: order.id,
    ...statusesOf(order),
    ...storedActor(actor),
    kind,
    entryId,
    note,
    summary,
    idempotencyKey,
    requestFingerprint,
  });
}

/** The event that starts an order's history, for `writeTogether`. */
export function firstEventWrite(
  order: Parameters<typeof statusesOf>[0] & Pick<Order, 'id'>,
  actor: Actor,
): SQL {
  const kind = order.state === 'quote' ? 'quoted' : 'status';
  const event = { orderId: order.id, kind, ...statusesOf(order), ...storedActor(actor) } as const;
  return bulkInsertOf(orderEvents, [event]);
}

type OrderEvent = typeof orderEvents.$inferSelect;

/** The order's events that these very words of this very actor made, newest first. */
export async function eventsBy(
  db: Database,
  orderId: string,
  { actor, note }: Authorship,
): Promise<(OrderEvent & { isLatest: boolean })[]> {
  const events = await db
    .select()
    .from(orderEvents)
    .where(eq(orderEvents.orderId, orderId))
    .orderBy(desc(orderEvents.id));
  const { actorId } = storedActor(actor);
  return events
    .map((event, index) => ({ ...event, isLatest: index === 0 }))
    .filter((event) => event.actorId === actorId && event.note === (note ?? null));
}

/**
 * For a request that finds its work already done. A second click may pass in silence, but words
 * that somebody else's click did not record must not seem saved.
 */
export async function refuseLostNote(
  db: Database,
  order: Order,
  authorship: Authorship,
): Promise<void> {
  if (!authorship.note || (await eventsBy(db, order.id, authorship)).length > 0) return;
  throw lostWords(authorship.note);
}

/** The refusal repeats them, since the form that held them may be gone from the screen. */
export function lostWords(words: string): ShopError {
  const message = `Isto já tinha sido feito, e o seu texto não foi gravado: "${words}"`;
  return new ShopError('ORDER_CHANGED', { message });
}
