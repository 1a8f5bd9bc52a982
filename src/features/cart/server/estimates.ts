import { createHash } from 'node:crypto';
import { eq, inArray, lt, sql } from 'drizzle-orm';
import { findProducts } from '#features/catalog/server/product-queries.ts';
import { freightFor, methodAmong } from '#features/delivery/freight.ts';
import { readDeliveryOptions } from '#features/delivery/server/read-options.ts';
import { priceItems, type PricedItems } from '#features/pricing/server/price-items.ts';
import { dayOf } from '#lib/dates.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { products } from '#server/schema/catalog.ts';
import { estimates } from '#server/schema/estimates.ts';
import type { Shop } from '#server/shop.ts';
import { cartProductOf } from '../cart-product.ts';
import type { Estimate, EstimateRequest } from '../contracts.ts';

export const ESTIMATE_KEPT_DAYS = 90;
const CODE_LENGTH = 12;

/** In the cart's terms, so that the orçamento can refill one. */
async function linesOf(db: Database, sale: PricedItems): Promise<Estimate['lines']> {
  const listed = await findProducts(
    db,
    sale.lines.map(({ productId }) => productId),
  );
  return sale.lines.map(({ productId, unitPriceCents, quantity }) => {
    const product = listed.find(({ id }) => id === productId);
    if (!product) throw new ShopError('PRODUCT_UNAVAILABLE');
    const { stock, ...line } = cartProductOf(product);
    return {
      ...line,
      unitPriceCents,
      quantity,
      shelfPriceCents: (line.unitPriceCents !== unitPriceCents && line.unitPriceCents) || undefined,
      available: stock !== null && stock < quantity ? stock : undefined,
    };
  });
}

/** Pricing knows only what is listed, so the name of an archived product is looked up here. */
async function refusalOfGone(db: Database, ids: string[]): Promise<ShopError> {
  const gone = await db
    .select({ name: products.name })
    .from(products)
    .where(inArray(products.id, ids));
  const message = gone.map(({ name }) => `${name} não está mais à venda.`).join(' ');
  return new ShopError('PRODUCT_UNAVAILABLE', { message: message || undefined });
}

/** Prices come from the database, so no link can put the shop's name on a price it never asked. */
export async function saveEstimate(shop: Shop, request: EstimateRequest): Promise<string> {
  const options = await readDeliveryOptions(shop, { zipCode: request.zipCode });
  const method = methodAmong(options, request.method);
  const sale = await priceItems(shop.db, request.items, {
    shippingFor: (cargo) => freightFor(options, method, cargo).cents,
  });
  const gone = sale.problems.filter(({ code }) => code === 'PRODUCT_UNAVAILABLE');
  if (gone.length > 0)
    throw await refusalOfGone(
      shop.db,
      gone.map(({ productId }) => productId),
    );
  const lines = await linesOf(shop.db, sale);
  const freight = freightFor(options, method, sale);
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
