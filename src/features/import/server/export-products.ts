import { eq } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Database } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import { stockLevels } from '#server/schema/inventory.ts';
import type { ExportedProduct } from '../product-csv.ts';

const subcategories = alias(categories, 'subcategories');

/** Every product by name, inactive and unpriced ones included. It holds costs: for admins only. */
export async function exportProducts(db: Database): Promise<ExportedProduct[]> {
  return db
    .select({
      reference: products.reference,
      name: products.name,
      description: products.description,
      unit: products.unit,
      category: categories.name,
      subcategory: subcategories.name,
      brand: products.brand,
      costCents: products.costCents,
      priceCents: products.priceCents,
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
    .leftJoin(stockLevels, eq(stockLevels.productId, products.id))
    .orderBy(products.sortName, products.reference);
}
