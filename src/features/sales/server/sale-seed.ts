import { findEstimate } from '#features/cart/server/estimates.ts';
import { readOrder } from '#features/orders/server/read-orders.ts';
import * as z from '#lib/zod.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { SaleSeed } from '../quote-contracts.ts';

async function seedFromEstimate(db: Database, code: string): Promise<SaleSeed> {
  const estimate = await findEstimate(db, code);
  if (!estimate) throw new ShopError('QUOTE_NOT_FOUND');
  const lines = estimate.lines.map(({ id, name, unit, quantity }) => ({
    productId: id,
    name,
    unit,
    quantity,
    staffPriceCents: null,
  }));
  return { lines, quoted: null };
}

async function seedFromQuote(db: Database, id: string): Promise<SaleSeed> {
  const order = await readOrder(db, id);
  if (!order.quotedAt) throw new ShopError('QUOTE_NOT_FOUND');
  if (order.state !== 'quote') throw new ShopError('QUOTE_ACCEPTED');
  return {
    lines: order.lines.map((line) => ({
      productId: line.productId,
      name: line.productName,
      unit: line.unit,
      quantity: line.quantity,
      staffPriceCents: line.priceReason === 'staff' ? line.unitPriceCents : null,
    })),
    quoted: {
      id: order.id,
      customer: { id: order.customerId, name: order.customerName, phone: order.customerPhone },
      discount: order.discount,
      address: order.customerAddress,
      shippingCents: order.delivery?.method === 'delivery' ? order.shippingCents : null,
      terms: order.terms,
      channel: order.channel,
      notes: order.notes,
    },
  };
}

/** @param id An orçamento's, or the code of a storefront estimate. */
export function readSaleSeed(db: Database, id: string): Promise<SaleSeed> {
  return z.guid().safeParse(id).success ? seedFromQuote(db, id) : seedFromEstimate(db, id);
}
