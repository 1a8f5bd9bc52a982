import { differences, listed, type Facts } from '#features/audit/details.ts';
import { recordChange, recordEdit } from '#features/audit/server/record.ts';
import type { Actor } from '#server/actor.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { mergeEdit, type WholeEdit } from '#server/refuse-conflicts.ts';
import { categories } from '#server/schema/catalog.ts';
import type { CategoryFields } from '../admin-contracts.ts';
import type { CategoryNode } from '../category-tree.ts';
import {
  createCategory,
  deleteCategory,
  editCategory,
  mergeCategory,
  readCategory,
} from './arrange-categories.ts';

/** Category names are all over the catalogue's pages. */
async function arranging<Result>(
  db: Database,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    await takeLock(tx, 'catalog');
    await recordPurge(tx, [tags.catalog]);
    return work(tx);
  });
}

async function nameOf(tx: Transaction, id: string | null): Promise<string | null> {
  return id && (await readCategory(tx, id)).name;
}

/** Describes a category by the names that the others have now. */
async function describer(tx: Transaction): Promise<(category: CategoryFields) => Facts> {
  const all = await tx.select().from(categories);
  return ({ name, parentId }) => ({
    Nome: name,
    'Dentro de': all.find(({ id }) => id === parentId)?.name ?? null,
  });
}

export function addCategory(
  db: Database,
  fields: CategoryFields,
  actor: Actor,
): Promise<CategoryNode> {
  return arranging(db, async (tx) => {
    const subject = await createCategory(tx, fields);
    const factsOf = await describer(tx);
    const details = listed(factsOf(subject));
    await recordChange(tx, { actor, action: 'category.created', subject, details });
    return subject;
  });
}

export function changeCategory(
  db: Database,
  id: string,
  edit: WholeEdit<CategoryFields>,
  actor: Actor,
): Promise<CategoryNode> {
  return arranging(db, async (tx) => {
    const factsOf = await describer(tx);
    const { name, parentId } = await readCategory(tx, id);
    const before = { name, parentId };
    const subject = await editCategory(tx, id, mergeEdit(before, edit, factsOf));
    const details = differences(factsOf(before), factsOf(subject));
    await recordEdit(tx, { actor, action: 'category.edited', subject, details });
    return subject;
  });
}

export function joinCategory(
  db: Database,
  id: string,
  destinationId: string,
  actor: Actor,
): Promise<void> {
  return arranging(db, async (tx) => {
    const subject = await readCategory(tx, id);
    await mergeCategory(tx, id, destinationId);
    const details = listed({ 'Agora faz parte de': await nameOf(tx, destinationId) });
    await recordChange(tx, { actor, action: 'category.merged', subject, details });
  });
}

export function removeCategory(
  db: Database,
  id: string,
  destinationId: string | null,
  actor: Actor,
): Promise<void> {
  return arranging(db, async (tx) => {
    const subject = await readCategory(tx, id);
    await deleteCategory(tx, id, destinationId);
    const details = listed({ 'Produtos movidos para': await nameOf(tx, destinationId) });
    await recordChange(tx, { actor, action: 'category.deleted', subject, details });
  });
}
