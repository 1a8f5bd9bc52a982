import { and, asc, like, sql, type SQL } from 'drizzle-orm';
import { queryWords } from '#features/search/search-text.ts';
import type { Database } from '#server/database/database.ts';
import { containing } from '#server/database/patterns.ts';
import { products } from '#server/schema/catalog.ts';

/** Which products match this text, and in what order. It says nothing of whether they are active. */
export async function matchProducts(
  _db: Database,
  text: string,
): Promise<{ condition: SQL | undefined; order: SQL[] }> {
  return {
    condition: and(...queryWords(text).map((word) => like(products.searchText, containing(word)))),
    order: [sql`lower(${products.reference}) = lower(${text}) desc`, asc(products.sortName)],
  };
}
