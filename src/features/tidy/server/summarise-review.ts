import { count, sql } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { categories } from '#server/schema/catalog.ts';
import type { KindSummary, ReviewSummary } from '../contracts.ts';
import { fewestMembers } from '../group-facts.ts';
import { chosenMembers } from './chosen-members.ts';
import { readGroups, type StoredGroup } from './read-groups.ts';

const blank = (): KindSummary => ({
  proposed: 0,
  ticked: 0,
  groups: { sure: 0, doubtful: 0, refused: 0 },
});

async function readCategoryPaths(
  db: Database,
  groups: readonly StoredGroup[],
): Promise<string[][]> {
  const stored = await db.select().from(categories);
  const names = new Map(stored.map(({ id, name }) => [id, name]));
  return [
    ...stored.map(({ parentId, name }) => (parentId ? [names.get(parentId) ?? '', name] : [name])),
    ...groups.filter(({ kind }) => kind === 'category').map(({ facts }) => facts.value),
  ];
}

export async function summariseReview(db: Database): Promise<ReviewSummary> {
  const members = chosenMembers(db);
  const counted = await db
    .select({
      position: members.position,
      size: count(),
      ticked: sql`count(*) filter (where ${members.isTicked})`.mapWith(Number),
    })
    .from(members)
    .groupBy(members.position);
  const counts = new Map(counted.map((row) => [row.position, row]));
  const groups = await readGroups(db);

  const kinds = { name: blank(), category: blank(), brand: blank(), family: blank() };
  for (const { position, kind, facts } of groups) {
    const { size = 0, ticked = 0 } = counts.get(position) ?? {};
    kinds[kind].groups[facts.standing]++;
    kinds[kind].proposed += size;
    if (ticked >= fewestMembers(kind, facts)) kinds[kind].ticked += ticked;
  }
  return { kinds, categoryPaths: await readCategoryPaths(db, groups) };
}
