import { and, eq, sql } from 'drizzle-orm';
import { differences, listed } from '#features/audit/details.ts';
import { recordChange, recordEdit } from '#features/audit/server/record.ts';
import type { Actor } from '#server/actor.ts';
import { listingTags } from '#server/cache/listing-tags.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import { onlyRow, type Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { mergeEdit, type WholeEdit } from '#server/refuse-conflicts.ts';
import { families, products } from '#server/schema/catalog.ts';
import { changeProducts } from './change-products.ts';
import type { Family } from './families.ts';
import { readFamily } from './family-queries.ts';

/** Takes them from any family they were in, and says how many moved. */
async function gather(tx: Transaction, familyId: string, productIds: string[]): Promise<number> {
  const isChosen = isAnyOf(products.id, productIds);
  if ((await tx.$count(products, isChosen)) < new Set(productIds).size)
    throw new ShopError('PRODUCT_NOT_FOUND');
  const isOutside = sql`${products.familyId} is distinct from ${familyId}`;
  return changeProducts(tx, and(isChosen, isOutside), { familyId });
}

/** Made of part of another family, it splits that one. */
export async function createFamily(
  tx: Transaction,
  { name, productIds }: { name: string; productIds: string[] },
  actor: Actor,
): Promise<Family> {
  await takeLock(tx, 'catalog');
  const subject = onlyRow(await tx.insert(families).values({ name }).returning());
  const details = listed({ Produtos: await gather(tx, subject.id, productIds) });
  await recordChange(tx, { actor, action: 'family.created', subject, details });
  return subject;
}

export async function renameFamily(
  tx: Transaction,
  id: string,
  edit: WholeEdit<{ name: string }>,
  actor: Actor,
): Promise<void> {
  await takeLock(tx, 'catalog');
  const factsOf = ({ name }: { name: string }): { Nome: string } => ({ Nome: name });
  const before = { name: (await readFamily(tx, id)).name };
  const { name } = mergeEdit(before, edit, factsOf);
  await tx.update(families).set({ name }).where(eq(families.id, id));

  const members = await tx.select().from(products).where(eq(products.familyId, id));
  await recordPurge(tx, members.flatMap(listingTags));
  const details = differences(factsOf(before), factsOf({ name }));
  await recordEdit(tx, { actor, action: 'family.edited', subject: { id, name }, details });
}

export async function addMembers(
  tx: Transaction,
  id: string,
  productIds: string[],
  actor: Actor,
): Promise<number> {
  await takeLock(tx, 'catalog');
  const subject = await readFamily(tx, id);
  const moved = await gather(tx, id, productIds);
  const details = listed({ 'Produtos incluídos': moved || null });
  await recordEdit(tx, { actor, action: 'family.edited', subject, details });
  return moved;
}

/** An emptied family is shown nowhere, and is kept because undoing an import may fill it again. */
export async function removeMembers(
  tx: Transaction,
  id: string,
  productIds: string[],
  actor: Actor,
): Promise<number> {
  await takeLock(tx, 'catalog');
  const subject = await readFamily(tx, id);
  const isChosen = and(eq(products.familyId, id), isAnyOf(products.id, productIds));
  const moved = await changeProducts(tx, isChosen, { familyId: null });
  const details = listed({ 'Produtos retirados': moved || null });
  await recordEdit(tx, { actor, action: 'family.edited', subject, details });
  return moved;
}
