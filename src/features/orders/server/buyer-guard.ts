import { and, eq } from 'drizzle-orm';
import type { MiddlewareHandler } from 'hono';
import { sessionOf } from '#features/auth/server/session-cookie.ts';
import { can } from '#lib/permissions.ts';
import * as z from '#lib/zod.ts';
import { person, type Actor } from '#server/actor.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { guardFor } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { orders } from '#server/schema/orders.ts';
import type { Order } from '../order.ts';
import { ORDER_KEY_HEADER } from '../private-link.ts';
import { readOrder } from './read-orders.ts';

/** Who is asking about one order. */
export interface Buyer {
  customerId: string;
  actor: Actor;
  /** Staff may look at anybody's order here, and act on none. */
  readsAnyOrder: boolean;
}

export interface BuyerEnv extends ApiEnv {
  Variables: { buyer: Buyer };
}

const linkSchema = z.object({ id: z.guid(), key: z.guid() });

async function holderOfLink(db: Database, link: unknown): Promise<Buyer | undefined> {
  const { data } = linkSchema.safeParse(link);
  if (!data) return undefined;
  const [order] = await db
    .select({ customerId: orders.customerId })
    .from(orders)
    .where(and(eq(orders.id, data.id), eq(orders.linkKey, data.key)));
  return order && { ...order, actor: person(order.customerId), readsAnyOrder: false };
}

/**
 * For a route whose `:id` is an order's: lets in the holder of that order's private link, or anyone
 * signed in. The route must still check that the order is `buyer.customerId`'s.
 */
export const buyerOnly: MiddlewareHandler<BuyerEnv> = guardFor('signed-in', async (c, next) => {
  const { shop } = c.env;
  const key = c.req.header(ORDER_KEY_HEADER);
  const holder = await holderOfLink(shop.db, { id: c.req.param('id'), key });
  if (holder) {
    c.set('buyer', holder);
    return next();
  }

  const viewer = (await sessionOf(shop, c.req.raw))?.viewer;
  if (!viewer) throw new ShopError(key ? 'ORDER_NOT_FOUND' : 'UNAUTHENTICATED');
  const readsAnyOrder = can(viewer, 'orders.manage');
  c.set('buyer', { customerId: viewer.customerId, actor: person(viewer.id), readsAnyOrder });
  return next();
});

/** Another customer's order is not found rather than forbidden: its existence is private too. */
export async function readOrderAs(db: Database, id: string, buyer: Buyer): Promise<Order> {
  const order = await readOrder(db, id);
  if (order.customerId !== buyer.customerId && !buyer.readsAnyOrder) {
    throw new ShopError('ORDER_NOT_FOUND');
  }
  return order;
}
