import { desc, eq } from 'drizzle-orm';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { searchSynonyms } from '#server/schema/search.ts';
import { analyse } from '../analysis/analyse.ts';
import type { SynonymGroup } from '../contracts.ts';
import { MOST_WORDS_IN_A_NAME } from '../query/read-query.ts';

/** Every search reads them all. */
const MOST_GROUPS = 300;

export async function listSynonyms(db: Database): Promise<SynonymGroup[]> {
  const { id, names, createdAt } = searchSynonyms;
  return db.select({ id, names }).from(searchSynonyms).orderBy(desc(createdAt), id);
}

function checkNames(names: readonly string[]): void {
  for (const name of names) {
    const { length } = analyse(name);
    if (length >= 1 && length <= MOST_WORDS_IN_A_NAME) continue;
    const message = `"${name}" não serve como nome: use de 1 a ${MOST_WORDS_IN_A_NAME} palavras que digam o que é o produto.`;
    throw new ShopError('INVALID_INPUT', { message });
  }
}

async function changeSynonyms(
  db: Database,
  change: (tx: Transaction) => Promise<SynonymGroup[]>,
): Promise<SynonymGroup> {
  return db.transaction(async (tx) => {
    const [group] = await change(tx);
    if (!group) throw new ShopError('NOT_FOUND');
    await recordPurge(tx, [tags.searches]);
    return { id: group.id, names: group.names };
  });
}

export async function addSynonyms(db: Database, names: string[]): Promise<SynonymGroup> {
  checkNames(names);
  if ((await db.$count(searchSynonyms)) >= MOST_GROUPS) {
    const message = `O limite é de ${MOST_GROUPS} grupos de sinônimos. Exclua um para criar outro.`;
    throw new ShopError('INVALID_INPUT', { message });
  }
  return changeSynonyms(db, (tx) => tx.insert(searchSynonyms).values({ names }).returning());
}

export async function editSynonyms(
  db: Database,
  { id, names }: SynonymGroup,
): Promise<SynonymGroup> {
  checkNames(names);
  return changeSynonyms(db, (tx) =>
    tx.update(searchSynonyms).set({ names }).where(eq(searchSynonyms.id, id)).returning(),
  );
}

export async function removeSynonyms(db: Database, id: string): Promise<SynonymGroup> {
  return changeSynonyms(db, (tx) =>
    tx.delete(searchSynonyms).where(eq(searchSynonyms.id, id)).returning(),
  );
}
