import { eq } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { pageContents } from '#server/schema/content.ts';
import { pageKeys, startingPages, type PageKey } from '../starting-pages.ts';

export type PageContent = typeof pageContents.$inferSelect;

/** Gives each content page its starting text, and never touches one that exists. */
export async function addMissingPages(db: Database): Promise<void> {
  await db
    .insert(pageContents)
    .values(pageKeys.map((pageKey) => ({ pageKey, ...startingPages[pageKey] })))
    .onConflictDoNothing();
}

export async function findPageContent(db: Database, key: PageKey): Promise<PageContent | null> {
  const [page] = await db.select().from(pageContents).where(eq(pageContents.pageKey, key));
  return page ?? null;
}
