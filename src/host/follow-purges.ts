import { sql } from 'drizzle-orm';
import { selectRowsOften } from '#server/database/built-once.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import type { PageCache } from '#server/platform.ts';
import { pagePurges } from '#server/schema/outbox.ts';

interface News {
  snapshot: string;
  tags: string[];
}

/** With no earlier snapshot nothing is news: the cache starts empty. */
async function newsSince(db: Database, snapshot: string | null): Promise<News> {
  const rows = await selectRowsOften<News>(
    db,
    sql`
      select pg_current_snapshot()::text as snapshot, array(
        select distinct unnest(tags) from ${pagePurges}
        where written_by >= pg_snapshot_xmin(${snapshot}::text::pg_snapshot)
          and written_by < pg_snapshot_xmax(pg_current_snapshot())
          and not pg_visible_in_snapshot(written_by, ${snapshot}::text::pg_snapshot)
      ) as tags`,
  );
  return onlyRow(rows);
}

/**
 * Applies to this process's cache every purge that any process records. Nothing is marked as done,
 * since each host has a cache of its own; and the cursor in the log is a snapshot, not the last id
 * seen, because a long import commits after sales that took later ids.
 */
export async function followPurges(
  db: Database,
  purge: (tags: readonly string[]) => void,
): Promise<PageCache['applyPurges']> {
  let { snapshot } = await newsSince(db, null);

  return async () => {
    const news = await newsSince(db, snapshot);
    purge(news.tags);
    snapshot = news.snapshot;
    return news.tags;
  };
}
