import { Hono } from 'hono';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { detailOf } from '#features/orders/order-views.ts';
import {
  buyerOnly,
  readOrderAs,
  type Buyer,
  type BuyerEnv,
} from '#features/orders/server/buyer-guard.ts';
import { readOrder } from '#features/orders/server/read-orders.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { seenTotalSchema } from '../quote-contracts.ts';
import { acceptQuote } from './accept-quote.ts';
import { declineQuote } from './decline-quote.ts';

const orderId = validateId('ORDER_NOT_FOUND');

async function answerQuote(
  db: Database,
  id: string,
  buyer: Buyer,
  answer: (tx: Transaction) => Promise<unknown>,
): Promise<OrderDetail> {
  // Staff answer for a customer through their own routes, which are audited.
  await readOrderAs(db, id, { ...buyer, readsAnyOrder: false });
  await db.transaction(answer);
  return detailOf(await readOrder(db, id));
}

/** Served under the orders' own path. */
export const quoteRoutes = new Hono<BuyerEnv>()
  .post('/:id/accept', buyerOnly, orderId, validate('json', seenTotalSchema), async (c) => {
    const [{ id }, { buyer }] = [c.req.valid('param'), c.var];
    const accept = (tx: Transaction) =>
      acceptQuote(tx, id, { ...c.req.valid('json'), finish: 'order', actor: buyer.actor });
    return c.json(await answerQuote(c.env.shop.db, id, buyer, accept));
  })
  .post('/:id/decline', buyerOnly, orderId, async (c) => {
    const [{ id }, { buyer }] = [c.req.valid('param'), c.var];
    const decline = (tx: Transaction) =>
      declineQuote(tx, id, { actor: buyer.actor, note: 'Recusado pelo cliente' });
    return c.json(await answerQuote(c.env.shop.db, id, buyer, decline));
  });
