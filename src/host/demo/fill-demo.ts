import { firstAdminEmail } from '#features/auth/server/admins.ts';
import { saveProductsWithStock } from '#features/catalog/server/save-products-with-stock.ts';
import { recountSales } from '#features/search/server/recount-sales.ts';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import type { Database } from '#server/database/database.ts';
import type { Environment } from '#server/environment.ts';
import { products } from '#server/schema/catalog.ts';

/**
 * Unasked, only an embedded shop that was never opened gets the demo. Having no admin is the sign:
 * it still holds after a first start that was interrupted, and never again after one that was not.
 */
export async function wantsDemo(db: Database, environment: Environment): Promise<boolean> {
  if (environment.DEMO_DATA === '0') return false;
  const [anyProduct] = await db.select({ id: products.id }).from(products).limit(1);
  if (anyProduct) return false;
  if (environment.DEMO_DATA === '1') return true;
  return !environment.DATABASE_URL && (await firstAdminEmail(db)) === null;
}

export async function fillDemo(db: Database): Promise<void> {
  const { demoProducts } = await import('./catalogue.ts');
  const { demoSettings } = await import('./settings.ts');
  const { withSellingTerms } = await import('./selling-terms.ts');
  const { fillMonth } = await import('./month/fill-month.ts');
  const now = new Date();
  const goods = demoProducts().map((product) => withSellingTerms(product, now));
  await db.transaction(async (tx) => {
    const saved = await saveProductsWithStock(tx, goods, {
      isDemo: true,
      note: 'Loja de demonstração',
    });
    await fillMonth(
      tx,
      saved.map(({ after }) => after),
      now,
    );
    await recountSales(tx);
    await saveSettings(tx, demoSettings, { isDemo: true });
  });
}
