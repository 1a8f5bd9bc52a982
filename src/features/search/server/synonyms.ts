import { desc, eq } from 'drizzle-orm';
import { differences, type Facts } from '#features/audit/details.ts';
import { recordChange, recordEdit } from '#features/audit/server/record.ts';
import type { Actor } from '#server/actor.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import { onlyRow, type Database, type Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { mergeEdit } from '#server/refuse-conflicts.ts';
import { searchSynonyms } from '#server/schema/search.ts';
import type { SynonymGroup } from '../contracts.ts';
import { refusalOf } from '../synonym-rules.ts';

export async function listSynonyms(db: Database): Promise<SynonymGroup[]> {
  const { id, names, createdAt } = searchSynonyms;
  return db.select({ id, names }).from(searchSynonyms).orderBy(desc(createdAt), id);
}

/** The lock makes two tabs that save the same names take turns. */
async function checkNames(tx: Transaction, names: readonly string[], id?: string): Promise<void> {
  await takeLock(tx, 'synonyms');
  const others = (await listSynonyms(tx)).filter((group) => group.id !== id);
  const message = refusalOf(names, others);
  if (message) throw new ShopError('INVALID_INPUT', { message });
}

async function changeSynonyms(
  db: Database,
  change: (tx: Transaction) => Promise<SynonymGroup>,
): Promise<SynonymGroup> {
  return db.transaction(async (tx) => {
    const { id, names } = await change(tx);
    await recordPurge(tx, [tags.searches]);
    return { id, names };
  });
}

async function lockGroup(tx: Transaction, id: string): Promise<SynonymGroup> {
  const [group] = await tx
    .select()
    .from(searchSynonyms)
    .where(eq(searchSynonyms.id, id))
    .for('update');
  if (!group) throw new ShopError('NOT_FOUND');
  return group;
}

function subjectOf({ id, names }: SynonymGroup): { id: string; name: string } {
  return { id, name: names.join(', ') };
}

function factsOf({ names }: SynonymGroup): Facts {
  return { Nomes: names.join(', ') };
}

export async function addSynonyms(
  db: Database,
  names: string[],
  actor: Actor,
): Promise<SynonymGroup> {
  return changeSynonyms(db, async (tx) => {
    await checkNames(tx, names);
    const group = onlyRow(await tx.insert(searchSynonyms).values({ names }).returning());
    await recordChange(tx, { actor, action: 'synonyms.created', subject: subjectOf(group) });
    return group;
  });
}

export async function editSynonyms(
  db: Database,
  edit: SynonymGroup & { seen?: object | undefined },
  actor: Actor,
): Promise<SynonymGroup> {
  const { id, names, seen } = edit;
  return changeSynonyms(db, async (tx) => {
    await checkNames(tx, names, id);
    const before = await lockGroup(tx, id);
    const group = mergeEdit(before, { names, seen }, factsOf);
    await tx.update(searchSynonyms).set({ names: group.names }).where(eq(searchSynonyms.id, id));
    const subject = subjectOf(group);
    const details = differences(factsOf(before), factsOf(group));
    await recordEdit(tx, { actor, action: 'synonyms.edited', subject, details });
    return group;
  });
}

export async function removeSynonyms(
  db: Database,
  id: string,
  actor: Actor,
): Promise<SynonymGroup> {
  return changeSynonyms(db, async (tx) => {
    const group = await lockGroup(tx, id);
    await tx.delete(searchSynonyms).where(eq(searchSynonyms.id, id));
    await recordChange(tx, { actor, action: 'synonyms.deleted', subject: subjectOf(group) });
    return group;
  });
}
