import { sql } from 'drizzle-orm';
import { onlyRow, selectRows, type Database } from '#server/database/database.ts';
import { answerSearches, anyActive, conditionFor, inFull } from './answer-searches.ts';

/** Those of the texts that some active product matches in full. */
export async function searchesThatFind(
  db: Database,
  texts: readonly string[],
): Promise<Set<string>> {
  if (texts.length === 0) return new Set();
  const tests = (await answerSearches(db, texts)).map((answers) =>
    anyActive(conditionFor(inFull(answers))),
  );
  const statement = sql`select array[${sql.join(tests, sql`, `)}] as finds`;
  const { finds } = onlyRow(await selectRows<{ finds: boolean[] }>(db, statement));
  return new Set(texts.filter((_, index) => finds[index]));
}
