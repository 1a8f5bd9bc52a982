import { eq, gt } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Database } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import { stockLevels } from '#server/schema/inventory.ts';
import { inChunks, ROWS_PER_CHUNK } from '../chunks.ts';
import type { ExportedProduct } from '../product-csv.ts';

const subcategories = alias(categories, 'subcategories');

/** Inactive and unpriced products included. It holds costs: for admins only. */
function selectProducts(db: Database) {
  return db
    .select({
      reference: products.reference,
      name: products.name,
      displayName: products.displayName,
      description: products.description,
      unit: products.unit,
      quantityStep: products.quantityStep,
      minimumQuantity: products.minimumQuantity,
      coverageSqm: products.coverageSqm,
      weightKg: products.weightKg,
      category: categories.name,
      subcategory: subcategories.name,
      brand: products.brand,
      family: products.familyId,
      costCents: products.costCents,
      priceCents: products.priceCents,
      quantityPrices: products.quantityPrices,
      stockOnHand: stockLevels.onHand,
      ncm: products.ncm,
      barcode: products.barcode,
      imageUrl: products.imageUrl,
      isActive: products.isActive,
      isFeatured: products.isFeatured,
    })
    .from(products)
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .leftJoin(subcategories, eq(subcategories.id, products.subcategoryId))
    .leftJoin(stockLevels, eq(stockLevels.productId, products.id));
}

/** Every product, by name. */
export async function exportProducts(db: Database): Promise<ExportedProduct[]> {
  return selectProducts(db).orderBy(products.sortName, products.reference);
}

/** As many as fit one reply, by reference, so that edits between pages neither skip nor repeat. */
export async function exportPage(
  db: Database,
  after: string,
): Promise<{ items: ExportedProduct[] }> {
  const next = await selectProducts(db)
    .where(gt(products.reference, after))
    .orderBy(products.reference)
    .limit(ROWS_PER_CHUNK);
  const [items = []] = inChunks(next);
  return { items };
}
