import type { Database } from '#server/database/database.ts';
import { logError } from '#server/log.ts';
import { wordedFor } from '../pickup-wording.ts';
import { fillPlaceholders, type Values } from '../placeholders.ts';
import { startingPages, type PageKey } from '../starting-pages.ts';
import { findPageContent } from './page-contents.ts';
import { renderMarkdown } from './render-markdown.ts';

interface ContentPage {
  title: string;
  description?: string;
  /** Tells the admin's browser which save it is looking at. */
  revision?: number;
  /** Null when the text could not be loaded, and empty when there is none. */
  html: string | null;
}

export async function loadContentPage(
  db: Database,
  key: PageKey,
  values: Values,
  hasDelivery: boolean,
): Promise<ContentPage> {
  const { title } = startingPages[key];
  try {
    const page = await findPageContent(db, key);
    if (!page) return { title, html: '' };
    return {
      title: fillPlaceholders(page.title, values),
      description: fillPlaceholders(page.metaDescription, values),
      revision: page.updatedAt.getTime(),
      html: await renderMarkdown(wordedFor(hasDelivery, page.content), values),
    };
  } catch (error) {
    logError('content.load.failed', error, { key });
    return { title, html: null };
  }
}
