import { publishChanges } from '#app/jobs/publish-changes.ts';
import { sendQueuedMail } from '#app/jobs/send-mail.ts';
import type { Credentials } from '#features/auth/contracts.ts';
import type { NewImport } from '#features/import/contracts.ts';
import type { ProductRow } from '#features/import/reading/price-list.ts';
import { applyAtOnce } from '#features/import/server/apply-import.ts';
import { recallChoices } from '#features/import/server/choice-memory.ts';
import { exportProducts } from '#features/import/server/export-products.ts';
import { listImports } from '#features/import/server/list-imports.ts';
import { previewRows } from '#features/import/server/preview-rows.ts';
import type { Screening } from '#features/import/server/screen-rows.ts';
import { undoImport } from '#features/import/server/undo-import.ts';
import { appointAdmin } from '#features/staff/server/appoint-admin.ts';
import { tidyAtOnce } from '#features/tidy/server/apply-review.ts';
import { backUp } from '#host/backup/back-up.ts';
import { restore, type Restoration } from '#host/backup/restore.ts';
import { examine, readStoredHandle } from '#host/doctor/examine.ts';
import { ensureFirstAdmin } from '#host/first-admin.ts';
import { COMMAND_LINE } from '#server/actor.ts';
import type { Shop } from '#server/shop.ts';

/**
 * The part of each command that needs the shop. It may run in another process, so its input and
 * its result must survive JSON.
 */
const jobs = {
  async appointAdmin(shop: Shop, credentials: Credentials) {
    const outcome = await appointAdmin(shop.db, credentials);
    sendQueuedMail(shop);
    return outcome;
  },
  ensureFirstAdmin: (shop: Shop, variables: Parameters<typeof ensureFirstAdmin>[1]) =>
    ensureFirstAdmin(shop.db, variables),
  recallChoices: (shop: Shop, header: string[]) => recallChoices(shop.db, header),
  previewImport: (shop: Shop, screening: Screening) => previewRows(shop.db, screening),
  applyImport: (shop: Shop, { file, rows }: { file: NewImport; rows: ProductRow[] }) =>
    applyAtOnce(shop.db, file, rows),
  listImports: (shop: Shop) => listImports(shop.db),
  undoImport: (shop: Shop, id: string) => undoImport(shop.db, id, COMMAND_LINE),
  tidy: (shop: Shop, options: { isDryRun: boolean }) => tidyAtOnce(shop.db, options),
  backUp,
  restore: (shop: Shop, restoration: Restoration) => restore(shop, restoration),
  examine: (shop: Shop) => examine(shop.db),
  readStoredHandle: (shop: Shop) => readStoredHandle(shop.db),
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
