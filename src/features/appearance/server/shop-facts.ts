import { eq } from 'drizzle-orm';
import { readDeliveryModes } from '#features/delivery/server/delivery-terms.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { ShopFacts } from '../contracts.ts';

export async function readShopFacts(db: Database): Promise<ShopFacts> {
  const [{ hasDelivery }, productCount] = await Promise.all([
    readDeliveryModes(db),
    db.$count(products, eq(products.isActive, true)),
  ]);
  return { hasDelivery, productCount };
}
