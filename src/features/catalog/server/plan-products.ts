import { getTableColumns } from 'drizzle-orm';
import { marginTiersFrom } from '#features/pricing/margin-tiers.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import { inBatches, isAnyOf } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { CategoryNode } from '../category-tree.ts';
import type { ProductChanges } from '../product-changes.ts';
import { applyChanges, changedFields, type ProductRecord } from '../product-record.ts';
import { planFamilies, type Family } from './families.ts';
import { loadCategoryTree } from './former-names.ts';

export interface PlannedProduct {
  before: ProductRecord | null;
  after: ProductRecord;
  outcome: 'created' | 'updated' | 'unchanged';
}

export interface CatalogPlan {
  /** One for each of the changes, in their order. */
  products: PlannedProduct[];
  newCategories: CategoryNode[];
  newFamilies: Family[];
}

const {
  isDemo: _demo,
  sizes: _sizes,
  colour: _colour,
  searchTerms: _terms,
  nameLength: _length,
  searchVersion: _version,
  timesSold: _sold,
  createdAt: _at,
  updatedAt: _on,
  ...recordColumns
} = getTableColumns(products);

function outcomeOf(before: ProductRecord | null, after: ProductRecord): PlannedProduct['outcome'] {
  if (!before) return 'created';
  return changedFields(before, after).length > 0 ? 'updated' : 'unchanged';
}

/** What saving these changes would do. Writes nothing. No reference may appear twice. */
export async function planProducts(
  db: Database,
  changes: readonly ProductChanges[],
): Promise<CatalogPlan> {
  const rules = {
    tiers: marginTiersFrom(await readSettings(db)),
    categories: await loadCategoryTree(db),
  };

  const { newFamilies, withFamilyId } = await planFamilies(db, changes);

  const planned: PlannedProduct[] = [];
  for (const batch of inBatches(changes)) {
    const references = batch.map(({ reference }) => reference);
    const rows = await db
      .select(recordColumns)
      .from(products)
      .where(isAnyOf(products.reference, references));
    const stored = new Map(rows.map((row) => [row.reference, row]));

    for (const change of batch) {
      const before = stored.get(change.reference) ?? null;
      const after = applyChanges(before, withFamilyId(change, before?.familyId), rules);
      planned.push({ before, after, outcome: outcomeOf(before, after) });
    }
  }
  return { products: planned, newCategories: rules.categories.added, newFamilies };
}
