import { createHash } from 'node:crypto';
import { planProductsWithStock } from '#features/catalog/server/save-products-with-stock.ts';
import { slugify } from '#lib/text.ts';
import type { Database } from '#server/database/database.ts';
import { categories } from '#server/schema/catalog.ts';
import { examplesOf, tallyChanges, type CategoryNames, type Example } from '../import-examples.ts';
import { outcomeOf, type ImportOutcome } from '../import-outcome.ts';
import type { LookAlike } from '../match-products.ts';
import { valuesOf, type RowEffect } from '../product-values.ts';
import type { ProductRow } from '../reading/price-list.ts';
import type { RefusedRow } from '../rejections.ts';
import { swingsOf, type Swings } from '../swings.ts';
import { changesFor, effectOf } from './plan-rows.ts';
import { screenRows, type ScreenedRows, type Screening } from './screen-rows.ts';

const NEW_CATEGORIES_SHOWN = 30;
const LOOK_ALIKES_SHOWN = 5;

export interface ImportPreview extends ImportOutcome {
  examples: { created: Example[]; updated: Example[] };
  changesByAspect: { label: string; count: number }[];
  newCategories: { count: number; names: string[] };
  /** Missing from the outcomes that an earlier version stored. */
  lookAlikes?: { count: number; examples: LookAlike[] };
  /** Missing from those too. */
  swings?: Swings;
  /** The same for two previews only if every row does the same in both. */
  fingerprint: string;
}

export async function readCategoryNames(db: Database): Promise<CategoryNames> {
  const rows = await db.select({ id: categories.id, name: categories.name }).from(categories);
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/** Each takes the spelling of the first row that names it. */
export function categoriesAdded(
  rows: readonly ProductRow[],
  effects: readonly RowEffect[],
  known: CategoryNames,
): CategoryNames {
  const added = new Map<string, string>();
  for (const [at, { after }] of effects.entries()) {
    for (const [level, id] of [after.categoryId, after.subcategoryId].entries()) {
      if (!id || known.has(id) || added.has(id)) continue;
      added.set(id, rows[at]?.changes.categoryPath?.filter(slugify)[level] ?? '');
    }
  }
  return added;
}

/** The rows cannot change, so what they replace, and the prices that margins give, tell the rest. */
function fingerprintOf(effects: readonly RowEffect[], rejected: readonly RefusedRow[]): string {
  const hash = createHash('sha256');
  for (const { before, after, outcome, changed } of effects) {
    const isRepriced = !before || changed.includes('price');
    hash.update(
      JSON.stringify([
        outcome,
        after.reference,
        before && valuesOf(before, changed),
        isRepriced && after.priceCents,
      ]),
    );
  }
  // Not the reason, whose quantity moves with every order.
  for (const { reference } of rejected) hash.update(JSON.stringify(reference));
  return hash.digest('hex');
}

/** `effects` has one entry for each accepted row; `known` are the categories from before them. */
export function describeEffects(
  { accepted: rows, rejected, lookAlikes, warnings, dispatched }: ScreenedRows,
  effects: readonly RowEffect[],
  known: CategoryNames,
): ImportPreview {
  const added = categoriesAdded(rows, effects, known);
  const names = new Map([...known, ...added]);
  const outcome = outcomeOf(rows, effects, { dispatched, now: new Date() });
  return {
    ...outcome,
    warnings: [...warnings, ...outcome.warnings],
    lookAlikes: { count: lookAlikes.length, examples: lookAlikes.slice(0, LOOK_ALIKES_SHOWN) },
    rejected,
    examples: {
      created: examplesOf(effects, 'created', names),
      updated: examplesOf(effects, 'updated', names),
    },
    changesByAspect: tallyChanges(effects),
    swings: swingsOf(rows, effects),
    newCategories: { count: added.size, names: [...added.values()].slice(0, NEW_CATEGORIES_SHOWN) },
    fingerprint: fingerprintOf(effects, rejected),
  };
}

/** What saving the rows would answer, from the same plan. Writes nothing and takes no lock. */
export async function previewRows(db: Database, screening: Screening): Promise<ImportPreview> {
  const known = await readCategoryNames(db);
  const screened = await screenRows(db, screening);
  const planned = await planProductsWithStock(db, await changesFor(db, screened.accepted));
  return describeEffects(screened, planned.map(effectOf), known);
}
