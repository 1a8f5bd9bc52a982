import { inArray, or } from 'drizzle-orm';
import { findProducts } from '#features/catalog/server/product-queries.ts';
import * as z from '#lib/zod.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { withProduct, type CartLine } from '../cart-lines.ts';
import type { LinkedLine } from '../read-cart-link.ts';
import { cartProductOf } from '../cart-product.ts';
import { reconcile, type CartChange } from '../reconcile.ts';

/** The lines of a link at today's prices and stock, and what could not be had as it was sent. */
export async function openCartLink(
  db: Database,
  linked: readonly LinkedLine[],
): Promise<{ lines: CartLine[]; changes: CartChange[] }> {
  const keys = linked.map(({ key }) => key);
  const ids = keys.filter((key) => z.regexes.guid.test(key));
  const named = await db
    .select({ id: products.id })
    .from(products)
    .where(or(inArray(products.reference, keys), inArray(products.id, ids)));
  const fresh = (
    await findProducts(
      db,
      named.map(({ id }) => id),
    )
  ).map(cartProductOf);

  let asSent: CartLine[] = [];
  const gone: CartChange[] = [];
  for (const { key, quantity, unit } of linked) {
    const found = fresh.find(({ id, reference }) => key === reference || key === id);
    if (found) {
      const { stock: _stock, unitPriceCents, ...product } = found;
      asSent = withProduct(
        asSent,
        { ...product, unit, unitPriceCents: unitPriceCents ?? 0 },
        quantity,
      );
    } else {
      // The key is anyone's text, so only enough of it to recognise a reference is shown.
      gone.push({ id: key, name: `Ref. ${key.slice(0, 20)}`, message: 'Não está mais à venda.' });
    }
  }
  const { lines, changes } = reconcile(asSent, fresh);
  return { lines, changes: [...changes, ...gone] };
}
