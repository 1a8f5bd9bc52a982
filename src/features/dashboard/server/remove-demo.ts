import { eq } from 'drizzle-orm';
import { differences, listed, type Facts } from '#features/audit/details.ts';
import { recordEdit } from '#features/audit/server/record.ts';
import { dropEmptyCategories } from '#features/catalog/server/drop-empty-categories.ts';
import { dropEmptyFamilies } from '#features/catalog/server/families.ts';
import { saveProducts } from '#features/catalog/server/save-products.ts';
import { removeProducts } from '#features/catalog/server/remove-products.ts';
import {
  lockDemoCustomers,
  removeDemoCustomers,
} from '#features/customers/server/remove-demo-customers.ts';
import { forgetEmptyLoads } from '#features/dispatch/server/plan-load.ts';
import { removeDemoOrders } from '#features/orders/server/remove-demo-orders.ts';
import {
  settingDefinitions,
  settingKeys,
  type SettingKey,
} from '#features/settings/definitions.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { settingFacts } from '#features/settings/setting-facts.ts';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { products } from '#server/schema/catalog.ts';
import { siteSettings } from '#server/schema/settings.ts';

export async function madeUpSettings(db: Database): Promise<SettingKey[]> {
  const rows = await db
    .select({ key: siteSettings.settingKey })
    .from(siteSettings)
    .where(eq(siteSettings.isDemo, true));
  return settingKeys.filter((key) => rows.some((row) => row.key === key));
}

/** Returns how many products it removed. */
async function removeDemoCatalogue(tx: Transaction): Promise<number> {
  const { id, reference, categoryId, subcategoryId, familyId } = products;
  const demo = await tx
    .select({ id, reference, categoryId, subcategoryId, familyId })
    .from(products)
    .where(eq(products.isDemo, true));
  if (demo.length === 0) return 0;

  const { archived } = await removeProducts(
    tx,
    demo.map((product) => product.id),
  );
  // Those that were sold stay for their orders' sake, but must not keep a category or a family alive.
  const sold = demo.filter((product) => archived.includes(product.id));
  const nowhere = { categoryId: null, subcategoryId: null };
  await saveProducts(
    tx,
    sold.map((product) => ({ reference: product.reference, filing: nowhere, familyId: null })),
  );
  await dropEmptyFamilies(tx, [...new Set(demo.flatMap((product) => product.familyId ?? []))]);

  const used = new Set(demo.flatMap((product) => [product.categoryId, product.subcategoryId]));
  await dropEmptyCategories(
    tx,
    [...used].filter((category) => category !== null),
  );
  return demo.length;
}

/** Before the catalogue, which keeps every product that an order names. */
async function removeDemoSales(tx: Transaction, actor: Actor): Promise<Facts> {
  await lockDemoCustomers(tx);
  const goods = await tx
    .select({ id: products.id })
    .from(products)
    .where(eq(products.isDemo, true));
  const orderCount = await removeDemoOrders(
    tx,
    goods.map(({ id }) => id),
    actor,
  );
  await forgetEmptyLoads(tx);
  const customerCount = await removeDemoCustomers(tx);
  return {
    'Pedidos e orçamentos removidos': orderCount || null,
    'Clientes removidos': customerCount || null,
  };
}

/** Whatever the owner has added or edited is the shop's own, and stays. */
export async function removeDemo(db: Database, actor: Actor): Promise<void> {
  await db.transaction(async (tx) => {
    await takeLock(tx, 'catalog');
    const sales = await removeDemoSales(tx, actor);
    const removed = await removeDemoCatalogue(tx);
    const before = await readSettings(tx);
    const keys = await madeUpSettings(tx);
    const initial = Object.fromEntries(keys.map((key) => [key, settingDefinitions[key].initial]));
    await saveSettings(tx, initial);

    const details = [
      ...listed({ 'Produtos removidos': removed || null, ...sales }),
      ...differences(settingFacts(before), settingFacts({ ...before, ...initial })),
    ];
    await recordEdit(tx, { actor, action: 'shop.demo_removed', details });
  });
}
