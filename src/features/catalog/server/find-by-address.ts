import { and, between, eq } from 'drizzle-orm';
import * as z from 'zod';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { ProductDetail } from '../contracts.ts';
import { idRangeIn, productPath } from '../product-path.ts';
import { findProducts } from './product-queries.ts';

/** The active product that `/produto/{segment}` means: by its id, or by its readable address. */
export async function findByAddress(
  db: Database,
  segment: string,
): Promise<ProductDetail | undefined> {
  if (z.regexes.guid.test(segment)) return (await findProducts(db, [segment]))[0];

  const range = idRangeIn(segment);
  if (!range) return undefined;
  const rows = await db
    .select({ id: products.id })
    .from(products)
    .where(and(between(products.id, range.from, range.to), eq(products.isActive, true)));
  const found = await findProducts(
    db,
    rows.map(({ id }) => id),
  );
  return found.find((product) => productPath(product) === `/produto/${segment}`) ?? found[0];
}
