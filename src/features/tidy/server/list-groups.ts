import { and, count, eq, inArray, lte, or, sql, type SQL } from 'drizzle-orm';
import { offsetOf, type Page } from '#lib/paging.ts';
import { fold } from '#lib/text.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { folded } from '#server/schema/columns.ts';
import { tidyGroups, tidyMembers } from '#server/schema/tidy.ts';
import type { GroupQuery, MemberQuery, ReviewGroup, ReviewMember } from '../contracts.ts';
import { chosenMembers } from './chosen-members.ts';
import { readGroups } from './read-groups.ts';

const EXAMPLES_SHOWN = { name: 3, category: 3, brand: 3, family: 6 };

type Members = ReturnType<typeof chosenMembers>;

function holdsWords(text: SQL, search: string): SQL | undefined {
  return and(
    ...fold(search)
      .split(' ')
      .map((word) => sql`strpos(${text}, ${word}) > 0`),
  );
}

function isFound({ sortName, reference, wording }: Members, search: string): SQL | undefined {
  return holdsWords(
    sql`${sortName} || ${folded(sql`concat(' ', ${reference}, ' ', ${wording})`)}`,
    search,
  );
}

function shownOf({ productId, reference, name, wording, isTicked }: Members) {
  return { productId, reference, name, wording, isTicked };
}

function groupsFound(db: Database, { kind, search = '' }: GroupQuery): SQL | undefined {
  const members = chosenMembers(db, eq(tidyGroups.kind, kind));
  const withProduct = db
    .select({ position: members.position })
    .from(members)
    .where(isFound(members, search));
  const title = folded(sql`${tidyGroups.proposal}->>'title'`);
  return or(holdsWords(title, search), inArray(tidyGroups.position, withProduct));
}

/** Ids are random, so the first by id come from all over a group. What was searched for leads. */
function readExamples(db: Database, positions: number[], { kind, search }: GroupQuery) {
  const members = chosenMembers(db, inArray(tidyMembers.groupPosition, positions));
  const ofGroup = sql`partition by ${members.position}`;
  const foundFirst = search ? sql`(${isFound(members, search)}) desc,` : sql``;
  const ranked = db
    .select({
      ...shownOf(members),
      position: members.position,
      rank: sql`row_number() over (${ofGroup} order by ${foundFirst} ${members.productId})`.as(
        'rank',
      ),
      size: sql<number>`(count(*) over (${ofGroup}))::int`.as('size'),
      ticked: sql<number>`(count(*) filter (where ${members.isTicked}) over (${ofGroup}))::int`.as(
        'ticked',
      ),
    })
    .from(members)
    .as('ranked');
  return db
    .select()
    .from(ranked)
    .where(lte(ranked.rank, EXAMPLES_SHOWN[kind]))
    .orderBy(ranked.rank);
}

export async function listGroups(db: Database, query: GroupQuery): Promise<Page<ReviewGroup>> {
  const { kind, standing, search } = query;
  const condition = and(
    eq(tidyGroups.kind, kind),
    standing && sql`${tidyGroups.proposal}->>'standing' = ${standing}`,
    search ? groupsFound(db, query) : undefined,
  );
  const groups = await readGroups(db, condition, query);
  const examples = await readExamples(
    db,
    groups.map(({ position }) => position),
    query,
  );
  const items = groups.map(({ position, facts }) => {
    const own = examples.filter((example) => example.position === position);
    const { size = 0, ticked = 0 } = own[0] ?? {};
    const shown = own.map(
      ({ position: _at, rank: _rank, size: _size, ticked: _ticked, ...member }) => member,
    );
    return { ...facts, position, kind, size, ticked, examples: shown };
  });
  return { items, total: await db.$count(tidyGroups, condition) };
}

export async function listMembers(
  db: Database,
  { position, search, ...paging }: MemberQuery,
): Promise<Page<ReviewMember>> {
  const members = chosenMembers(db, eq(tidyMembers.groupPosition, position));
  const condition = search ? isFound(members, search) : undefined;
  const items = await db
    .select(shownOf(members))
    .from(members)
    .where(condition)
    .orderBy(members.sortName, members.productId)
    .limit(paging.pageSize)
    .offset(offsetOf(paging));
  return { items, ...onlyRow(await db.select({ total: count() }).from(members).where(condition)) };
}
