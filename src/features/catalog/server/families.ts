import { and, eq, isNull, notExists } from 'drizzle-orm';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { families, products } from '#server/schema/catalog.ts';
import type { ProductChanges } from '../product-changes.ts';

export type Family = typeof families.$inferSelect;

/** By reference. */
export async function findFamilies(
  db: Database,
  references: readonly string[],
): Promise<Map<string | null, Family>> {
  if (references.length === 0) return new Map();
  const found = await db.select().from(families).where(isAnyOf(families.reference, references));
  return new Map(found.map((family) => [family.reference, family]));
}

/**
 * Gives an id to each family that the changes name. A known one keeps the name it has, and a
 * product stays in a family that was made in the shop.
 */
export async function planFamilies(
  db: Database,
  changes: readonly ProductChanges[],
): Promise<{
  newFamilies: Family[];
  withFamilyId: (change: ProductChanges, storedId?: string | null) => ProductChanges;
}> {
  const named = changes.flatMap(({ family }) => family ?? []);
  const known = await findFamilies(db, [...new Set(named.map(({ reference }) => reference))]);
  const newFamilies: Family[] = [];
  for (const { reference, name } of named) {
    if (known.has(reference)) continue;
    const family = { id: crypto.randomUUID(), reference, name };
    known.set(reference, family);
    newFamilies.push(family);
  }
  const made = new Map<string, Family>();
  for (const { familyId: id, newFamilyName: name } of changes)
    if (id && name) made.set(id, { id, reference: null, name });
  const own =
    named.length > 0 ? await db.select().from(families).where(isNull(families.reference)) : [];
  const ownIds = new Set(own.map(({ id }) => id));
  return {
    newFamilies: [...newFamilies, ...made.values()],
    withFamilyId: (change, storedId) =>
      change.family && !ownIds.has(storedId ?? '')
        ? { ...change, familyId: known.get(change.family.reference)?.id }
        : change,
  };
}

/** Deletes those of the given families that hold no product. Hold the catalogue's lock. */
export async function dropEmptyFamilies(tx: Transaction, ids: readonly string[]): Promise<void> {
  const members = tx.select().from(products).where(eq(products.familyId, families.id));
  await tx.delete(families).where(and(isAnyOf(families.id, ids), notExists(members)));
}
