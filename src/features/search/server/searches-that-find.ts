import { sql } from 'drizzle-orm';
import { onlyRow, selectRows, type Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { matchEach } from './match-products.ts';

/** Those of the texts that some active product matches in full. */
export async function searchesThatFind(
  db: Database,
  texts: readonly string[],
): Promise<Set<string>> {
  if (texts.length === 0) return new Set();
  // Counted, because `exists` tempts the planner to read every product in the hope of an early hit.
  const counts = (await matchEach(db, texts)).map(
    (match) => sql`(select count(*) > 0 from ${products} where is_active and ${match.condition})`,
  );
  const statement = sql`select array[${sql.join(counts, sql`, `)}] as finds`;
  const { finds } = onlyRow(await selectRows<{ finds: boolean[] }>(db, statement));
  return new Set(texts.filter((_, index) => finds[index]));
}
