import { Hono } from 'hono';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { buyerOnly, readOrderAs, type BuyerEnv } from '#features/orders/server/buyer-guard.ts';
import { validateId } from '#server/http/validate.ts';
import type { WaysToPay } from '../contracts.ts';
import { moneyOf, underReview } from '../ledger.ts';
import { findAccount } from './account.ts';
import { pixChargeFor } from './pix-charge.ts';

/** Served under the orders' own path, to the buyer and to staff. */
export const balanceRoutes = new Hono<BuyerEnv>().get(
  '/:id/ways-to-pay',
  buyerOnly,
  validateId('ORDER_NOT_FOUND'),
  async (c) => {
    const { db } = c.env.shop;
    const order = await readOrderAs(db, c.req.valid('param').id, c.var.buyer);
    // Whoever has a payment under review is asked not to pay again.
    const askedCents = underReview(order.ledger).length > 0 ? 0 : moneyOf(order).balanceCents;
    const ways: WaysToPay = {
      isOnline: askedCents > 0 && (await findAccount(c.env.shop)) !== null,
      pix: await pixChargeFor(db, askedCents, `PEDIDO${shortOrderId(order.id)}`),
    };
    return c.json(ways);
  },
);
