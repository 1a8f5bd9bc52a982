import { differences, listed, type Facts } from '#features/audit/details.ts';
import { recordChange, recordEdit } from '#features/audit/server/record.ts';
import type { Actor } from '#server/actor.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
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

async function factsOf(tx: Transaction, { name, parentId }: CategoryFields): Promise<Facts> {
  return { Nome: name, 'Dentro de': await nameOf(tx, parentId) };
}

export function addCategory(
  db: Database,
  fields: CategoryFields,
  actor: Actor,
): Promise<CategoryNode> {
  return arranging(db, async (tx) => {
    const subject = await createCategory(tx, fields);
    const details = listed(await factsOf(tx, subject));
    await recordChange(tx, { actor, action: 'category.created', subject, details });
    return subject;
  });
}

export function changeCategory(
  db: Database,
  id: string,
  fields: CategoryFields,
  actor: Actor,
): Promise<CategoryNode> {
  return arranging(db, async (tx) => {
    const before = await factsOf(tx, await readCategory(tx, id));
    const subject = await editCategory(tx, id, fields);
    const details = differences(before, await factsOf(tx, subject));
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
