import { eq } from 'drizzle-orm';
import { differences, type Facts } from '#features/audit/details.ts';
import { recordEdit } from '#features/audit/server/record.ts';
import { fieldsIn, type Edit } from '#lib/edits.ts';
import type { Actor } from '#server/actor.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { refuseConflicts } from '#server/refuse-conflicts.ts';
import { pageContents } from '#server/schema/content.ts';
import { pageTextLabels, type AdminPage, type PageTexts } from '../admin-contracts.ts';
import type { PageKey } from '../starting-pages.ts';
import type { PageContent } from './page-contents.ts';

function adminPageOf({ updatedAt, pageKey, ...page }: PageContent): AdminPage {
  return { ...page, pageKey: pageKey as PageKey, revision: updatedAt.getTime() };
}

function factsOf({ title, metaDescription, content }: PageTexts): Facts {
  return {
    [pageTextLabels.title]: title,
    [pageTextLabels.metaDescription]: metaDescription,
    [pageTextLabels.content]: { unshown: content },
  };
}

export async function listPages(db: Database): Promise<AdminPage[]> {
  return (await db.select().from(pageContents).orderBy(pageContents.pageKey)).map(adminPageOf);
}

export async function editPage(
  db: Database,
  id: string,
  edit: Edit<PageTexts>,
  actor: Actor,
): Promise<AdminPage> {
  const thePage = eq(pageContents.id, id);
  return db.transaction(async (tx) => {
    const [page] = await tx.select().from(pageContents).where(thePage).for('update');
    if (!page) throw new ShopError('NOT_FOUND');
    refuseConflicts<PageTexts>(page, edit, (field) => pageTextLabels[field]);
    if (fieldsIn(edit.changes).length === 0) return adminPageOf(page);

    await recordPurge(tx, [tags.content(page.pageKey)]);
    const saved = onlyRow(
      await tx.update(pageContents).set(edit.changes).where(thePage).returning(),
    );
    await recordEdit(tx, {
      actor,
      action: 'page.edited',
      subject: { id, name: saved.title },
      details: differences(factsOf(page), factsOf(saved)),
    });
    return adminPageOf(saved);
  });
}
