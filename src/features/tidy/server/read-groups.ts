import { eq, type SQL } from 'drizzle-orm';
import { offsetOf, type Paging } from '#lib/paging.ts';
import type { Database } from '#server/database/database.ts';
import { tidyGroupChoices, tidyGroups } from '#server/schema/tidy.ts';
import type { GroupFacts, TidyKind } from '../contracts.ts';
import { corrected } from '../group-facts.ts';

export interface StoredGroup {
  position: number;
  key: string;
  kind: TidyKind;
  facts: GroupFacts;
  isRefused: boolean;
}

/** In the order of the review, with the owner's corrections. */
export async function readGroups(
  db: Database,
  condition?: SQL,
  paging?: Paging,
): Promise<StoredGroup[]> {
  const { position, key, kind, proposal } = tidyGroups;
  const { correction, isTicked } = tidyGroupChoices;
  const query = db
    .select({ position, key, kind, proposal, correction, isTicked })
    .from(tidyGroups)
    .leftJoin(tidyGroupChoices, eq(tidyGroupChoices.key, key))
    .where(condition)
    .orderBy(position);
  const rows = await (paging ? query.limit(paging.pageSize).offset(offsetOf(paging)) : query);
  return rows.map((row) => ({
    position: row.position,
    key: row.key,
    kind: row.kind,
    facts: corrected(row.proposal as GroupFacts, row.correction),
    isRefused: row.isTicked === false,
  }));
}
