import { publishChanges } from '#app/publish-changes.ts';
import type { Credentials } from '#features/auth/contracts.ts';
import { appointAdmin } from '#features/auth/server/admins.ts';
import type { ProductRow } from '#features/import/reading/price-list.ts';
import { exportProducts } from '#features/import/server/export-products.ts';
import { applyImport, previewImport } from '#features/import/server/import-products.ts';
import { ensureFirstAdmin } from '#host/first-admin.ts';
import type { Shop } from '#server/shop.ts';

/**
 * The part of each command that needs the shop. It may run in another process, so its input and
 * its result must survive JSON.
 */
const jobs = {
  appointAdmin: (shop: Shop, credentials: Credentials) => appointAdmin(shop.db, credentials),
  ensureFirstAdmin: (shop: Shop, variables: Parameters<typeof ensureFirstAdmin>[1]) =>
    ensureFirstAdmin(shop.db, variables),
  previewImport: (shop: Shop, rows: ProductRow[]) => previewImport(shop.db, rows),
  applyImport: (shop: Shop, { rows, fileName }: { rows: ProductRow[]; fileName: string }) =>
    shop.db.transaction((tx) => applyImport(tx, rows, { fileName })),
  exportProducts: (shop: Shop) => exportProducts(shop.db),
};

type Jobs = typeof jobs;
export type JobName = keyof Jobs;

export type RunJob = <Name extends JobName>(
  name: Name,
  input: Parameters<Jobs[Name]>[1],
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

export async function runJobHere(shop: Shop, name: JobName, input: unknown): Promise<unknown> {
  const job = jobs[name] as (shop: Shop, input: unknown) => Promise<unknown>;
  const result = await job(shop, input);
  await publishChanges(shop);
  return result;
}
