import { and, eq, type SQL } from 'drizzle-orm';
import { shownName } from '#features/catalog/shown-name.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { SynonymPreview } from '../contracts.ts';
import { refusalOf } from '../synonym-rules.ts';
import { answerSearches, conditionFor, inFull, type Answer } from './answer-searches.ts';
import { orderOf } from './plan-sql.ts';
import { listSynonyms } from './synonyms.ts';

const PRODUCTS_SHOWN = 5;

function foundBy(answers: readonly Answer[]): SQL | undefined {
  return and(eq(products.isActive, true), conditionFor(answers));
}

async function firstProducts(
  db: Database,
  answers: readonly Answer[],
): Promise<SynonymPreview['products']> {
  if (answers.length === 0) return [];
  const { id, name, displayName } = products;
  const rows = await db
    .select({ id, name, displayName })
    .from(products)
    .where(foundBy(answers))
    .orderBy(...orderOf(answers.map(({ plan }) => plan)), id)
    .limit(PRODUCTS_SHOWN);
  return rows.map((row) => ({ id: row.id, name: shownName(row) }));
}

/** Once saved, each of the names finds what any of them finds in full today. */
export async function previewSynonyms(
  db: Database,
  names: readonly string[],
  editedId: string | undefined,
): Promise<SynonymPreview> {
  const answers = (await answerSearches(db, names, editedId)).map(inFull);
  const [groups, shown, total, totals] = await Promise.all([
    listSynonyms(db),
    firstProducts(db, answers.flat()),
    db.$count(products, foundBy(answers.flat())),
    Promise.all(answers.map(async (some) => db.$count(products, foundBy(some)))),
  ]);
  const others = groups.filter(({ id }) => id !== editedId);
  return {
    names: names.map((name, at) => ({ name, total: totals[at] ?? 0 })),
    total,
    products: shown,
    refusal: refusalOf(names, others),
  };
}
