import type { ProductChanges } from '#features/catalog/product-changes.ts';
import { searchProducts } from '#features/catalog/server/search-products.ts';
import { saveProductsWithStock } from '#features/catalog/server/save-products-with-stock.ts';
import { openDatabase } from '#host/data/open-database.ts';
import { copyMigratedEmbeddedDatabase, createMigratedDatabase } from './migrated-database.ts';
import { temporaryFolder } from './processes.ts';

/** A new database holding these products, opened in this process with no shop around it. */
export async function openCatalog(
  products: readonly ProductChanges[],
  driver: 'postgres' | 'embedded' = 'postgres',
) {
  const folder = temporaryFolder();
  const server = driver === 'postgres' ? await createMigratedDatabase() : undefined;
  if (!server) await copyMigratedEmbeddedDatabase(folder.path);
  const { db, close } = await openDatabase(server?.url, folder.path);
  await db.transaction((tx) => saveProductsWithStock(tx, products));

  return {
    db,
    url: server?.url ?? '',
    search: (text: string, pageSize = 100) => searchProducts(db, text, {}, { page: 1, pageSize }),
    async close() {
      await close();
      await server?.drop();
      folder.remove();
    },
  };
}
