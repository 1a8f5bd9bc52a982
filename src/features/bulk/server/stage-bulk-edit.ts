import { eq } from 'drizzle-orm';
import { filingUnder } from '#features/catalog/category-tree.ts';
import { readCategory } from '#features/catalog/server/arrange-categories.ts';
import { filterProducts } from '#features/catalog/server/filter-products.ts';
import { editRow } from '#features/import/edit-row.ts';
import { Notes } from '#features/import/reading/notes.ts';
import { stageEdits } from '#features/import/server/staging.ts';
import { dayOf } from '#lib/dates.ts';
import type { Actor } from '#server/actor.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { products } from '#server/schema/catalog.ts';
import { stockLevels } from '#server/schema/inventory.ts';
import type { BulkRequest, BulkTarget } from '../contracts.ts';
import { editTitle } from '../edit-title.ts';
import { plannerFor, type PricedProduct } from '../plan-edit.ts';

export interface StagedEdit {
  /** To be previewed, applied and undone under `/api/import/runs`. */
  id: string;
  title: string;
  /** What the preview cannot know, such as which products were left out. */
  warnings: string[];
}

async function readTarget(
  db: Database,
  target: BulkTarget,
): Promise<(PricedProduct & { id: string; reference: string })[]> {
  const { id, reference, unit, pricing, priceCents, costCents, quantityPrices } = products;
  const condition =
    'ids' in target ? isAnyOf(id, target.ids) : (await filterProducts(db, target.filter)).condition;
  return db
    .select({ id, reference, unit, pricing, priceCents, costCents, quantityPrices })
    .from(products)
    .leftJoin(stockLevels, eq(stockLevels.productId, id))
    .where(condition)
    .orderBy(products.sortName, id);
}

/** Fixes which products change, and to what. Nothing in the shop changes until that is applied. */
export async function stageBulkEdit(
  db: Database,
  { target, change }: BulkRequest,
  actor: Actor,
): Promise<StagedEdit> {
  if (change.action === 'offer' && change.lastDay < dayOf(new Date()))
    throw new ShopError('INVALID_INPUT', { message: 'O último dia da oferta já passou.' });
  const category = change.action === 'category' ? await readCategory(db, change.placeId) : null;
  const plan = plannerFor(change, filingUnder(category));

  const notes = new Notes();
  const rows = (await readTarget(db, target)).flatMap((product) => {
    const { changes, seen, note } = plan(product);
    const row = editRow({ reference: product.reference, ...changes }, { id: product.id, ...seen });
    if (note) notes.add(note, row);
    return changes ? row : [];
  });
  const title = editTitle(change, category?.name);
  const { id } = await stageEdits(db, { kind: 'bulk', title, rows }, actor);
  return { id, title, warnings: notes.toWarnings() };
}
