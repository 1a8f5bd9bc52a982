import { eq, sql } from 'drizzle-orm';
import type { ProductRow } from '#features/import/reading/price-list.ts';
import { applyRows, repeatOf } from '#features/import/server/apply-import.ts';
import { createImport, readImport } from '#features/import/server/import-record.ts';
import { previewRows, type ImportPreview } from '#features/import/server/preview-rows.ts';
import { forgetOldImports } from '#features/import/server/retention.ts';
import { COMMAND_LINE, type Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { imports } from '#server/schema/imports.ts';
import type { ReviewSummary } from '../contracts.ts';
import { tidyRows, type TickedMember } from '../tidy-rows.ts';
import { chosenMembers } from './chosen-members.ts';
import { closeReview, openReview, requireReview } from './open-review.ts';
import { readGroups } from './read-groups.ts';
import { summariseReview } from './summarise-review.ts';

async function readTickedRows(db: Database): Promise<ProductRow[]> {
  const members = chosenMembers(db);
  const { position, productId, reference, wording, seen } = members;
  const ticked = await db
    .select({ position, productId, reference, wording, seen })
    .from(members)
    .where(sql`${members.isTicked}`);
  const byGroup = Map.groupBy(ticked, (member) => member.position);
  const groups = await readGroups(db);
  return tidyRows(
    groups.map((group) => ({
      ...group,
      members: (byGroup.get(group.position) ?? []) as TickedMember[],
    })),
  );
}

/** The review enters the history under its own id, which is how a resent request is known. */
async function saveReview(
  tx: Transaction,
  id: string,
  rows: ProductRow[],
  actor: Actor,
): Promise<ImportPreview> {
  const announcement = { fileName: 'Arrumar catálogo', rowCount: rows.length, rejectedCount: 0 };
  const record = await createImport(tx, { ...announcement, id, kind: 'tidy' }, actor);
  await closeReview(tx);
  await forgetOldImports(tx);
  return applyRows(tx, record, rows, actor);
}

/** Applies what is ticked, all or nothing. A second call gets the first's answer. */
export function applyReview(db: Database, id: string, actor: Actor): Promise<ImportPreview> {
  return db.transaction(async (tx) => {
    await takeLock(tx, 'catalog');
    const isResent = (await tx.$count(imports, eq(imports.id, id))) > 0;
    const repeat = isResent && repeatOf(await readImport(tx, id));
    if (repeat) return repeat.preview;

    await requireReview(tx, id);
    const rows = await readTickedRows(tx);
    if (rows.length === 0) throw new ShopError('NOTHING_TICKED');
    return saveReview(tx, id, rows, actor);
  });
}

export interface Tidying {
  kinds: ReviewSummary['kinds'];
  outcome: ImportPreview;
}

/** Carries a dry run's result out of its transaction, so that not even the review is kept. */
class Rehearsal extends Error {
  readonly tidying: Tidying;

  constructor(tidying: Tidying) {
    super('Nothing is to be saved.');
    this.tidying = tidying;
  }
}

/** For the command line: what the screen would do if it were opened and applied untouched. */
export async function tidyAtOnce(
  db: Database,
  { isDryRun }: { isDryRun: boolean },
): Promise<Tidying> {
  try {
    return await db.transaction(async (tx) => {
      const { id } = await openReview(tx);
      const { kinds } = await summariseReview(tx);
      const rows = await readTickedRows(tx);
      if (!isDryRun && rows.length > 0)
        return { kinds, outcome: await saveReview(tx, id, rows, COMMAND_LINE) };
      const outcome = await previewRows(tx, { kind: 'tidy', rows, updatesLookAlikes: false });
      throw new Rehearsal({ kinds, outcome });
    });
  } catch (error) {
    if (error instanceof Rehearsal) return error.tidying;
    throw error;
  }
}
