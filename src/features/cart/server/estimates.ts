import { createHash } from 'node:crypto';
import { eq, lt, sql } from 'drizzle-orm';
import { findProducts } from '#features/catalog/server/product-queries.ts';
import { freightFor } from '#features/delivery/freight.ts';
import { readDeliveryOptions } from '#features/delivery/server/read-options.ts';
import { dayOf } from '#lib/dates.ts';
import { subtotalCents } from '#lib/money.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { estimates } from '#server/schema/estimates.ts';
import type { Shop } from '#server/shop.ts';
import { cartProductOf } from '../cart-product.ts';
import type { Estimate, EstimateRequest } from '../contracts.ts';

export const ESTIMATE_KEPT_DAYS = 90;
const CODE_LENGTH = 12;

async function priceItems(
  db: Database,
  items: EstimateRequest['items'],
): Promise<Estimate['lines']> {
  const products = await findProducts(
    db,
    items.map(({ productId }) => productId),
  );
  return items.map(({ productId, quantity }) => {
    const product = products.find(({ id }) => id === productId);
    if (!product || product.priceCents === null) throw new ShopError('PRODUCT_UNAVAILABLE');
    const { stock: _stock, ...line } = cartProductOf(product);
    return { ...line, unitPriceCents: product.priceCents, reference: product.reference, quantity };
  });
}

/** Prices come from the database, so no link can put the shop's name on a price it never asked. */
export async function saveEstimate(shop: Shop, request: EstimateRequest): Promise<string> {
  const lines = await priceItems(shop.db, request.items);
  const options = await readDeliveryOptions(shop, { zipCode: request.zipCode });
  const freight = freightFor(
    options,
    options.pickup ? request.method : 'delivery',
    subtotalCents(lines),
  );
  const zipCode = (freight.method === 'delivery' && request.zipCode) || null;
  const content: Estimate = { day: dayOf(new Date()), lines, freight, zipCode };

  // The same cart on the same day is the same orçamento, however often it is asked for.
  const hash = createHash('sha256').update(JSON.stringify(content)).digest('hex');
  const code = hash.slice(0, CODE_LENGTH).toUpperCase();
  await shop.db.insert(estimates).values({ code, content }).onConflictDoNothing();
  return code;
}

export async function findEstimate(db: Database, code: string): Promise<Estimate | undefined> {
  if (!/^[0-9A-F]+$/.test(code)) return undefined;
  const [row] = await db.select().from(estimates).where(eq(estimates.code, code));
  return row?.content as Estimate | undefined;
}

export async function forgetOldEstimates(db: Database): Promise<void> {
  const oldest = sql`now() - make_interval(days => ${ESTIMATE_KEPT_DAYS})`;
  await db.delete(estimates).where(lt(estimates.createdAt, oldest));
}
