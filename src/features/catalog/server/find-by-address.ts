import { and, between, eq, sql } from 'drizzle-orm';
import * as z from 'zod';
import { builtOnce } from '#server/database/built-once.ts';
import type { Database } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import { ownStock } from '#server/schema/inventory.ts';
import type { ProductDetail } from '../contracts.ts';
import { idRangeIn, productPath } from '../product-path.ts';
import { conditionFor, detailFields } from './product-queries.ts';

export interface ProductOfPage extends ProductDetail {
  familyId: string | null;
}

const productsBetween = builtOnce((db) =>
  db
    .select({ ...detailFields, familyId: products.familyId })
    .from(products)
    .leftJoin(ownStock, sql`true`)
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .where(
      and(between(products.id, sql.placeholder('from'), sql.placeholder('to')), conditionFor({})),
    ),
);

/** The active product that `/produto/{segment}` means: by its id, or by its readable address. */
export async function findByAddress(
  db: Database,
  segment: string,
): Promise<ProductOfPage | undefined> {
  const range = z.regexes.guid.test(segment) ? { from: segment, to: segment } : idRangeIn(segment);
  if (!range) return undefined;
  const found = await productsBetween(db).execute(range);
  return found.find((product) => productPath(product) === `/produto/${segment}`) ?? found[0];
}
