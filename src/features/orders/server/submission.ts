import { eq } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { fingerprintOf } from '#server/fingerprint.ts';
import { orderEvents } from '#server/schema/order-events.ts';
import type { Happening } from './order-events.ts';

export type Keyed<Request> = Request & { idempotencyKey?: string | undefined };

/**
 * Lets a request through only if it was made on the order as it now is.
 *
 * @returns What its event must carry, or null when this very request has been carried out already.
 */
export async function admitAtVersion(
  db: Database,
  orderId: string,
  { idempotencyKey, ...request }: Keyed<{ version: number }>,
): Promise<Pick<Happening, 'idempotencyKey' | 'requestFingerprint'> | null> {
  const events = await db
    .select({ key: orderEvents.idempotencyKey, fingerprint: orderEvents.requestFingerprint })
    .from(orderEvents)
    .where(eq(orderEvents.orderId, orderId));
  const requestFingerprint = fingerprintOf(request);

  const earlier = events.find(({ key }) => key === idempotencyKey);
  if (earlier?.fingerprint === requestFingerprint) return null;
  if (earlier) {
    const message = 'Isto já foi registrado com outros dados. Confira o histórico do pedido.';
    throw new ShopError('KEY_REUSED', { message });
  }
  if (request.version !== events.length) {
    const message =
      'Nada foi registrado: o pedido mudou enquanto você preenchia. Confira como ficou.';
    throw new ShopError('ORDER_CHANGED', { message, details: { version: events.length } });
  }
  return idempotencyKey ? { idempotencyKey, requestFingerprint } : {};
}
