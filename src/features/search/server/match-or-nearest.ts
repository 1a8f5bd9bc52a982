import { onlyRow, type Database } from '#server/database/database.ts';
import { anyOf } from '../query/reading.ts';
import { answerSearches, conditionFor, inFull, type Answer } from './answer-searches.ts';
import type { MatchFilter } from './match-products.ts';
import { orderOf } from './plan-sql.ts';

interface Outcome<Found> {
  found: Found;
  /** The one that found it. */
  match: MatchFilter | undefined;
  isApproximate: boolean;
}

function filterOf(answers: readonly Answer[]): MatchFilter {
  return { condition: conditionFor(answers), order: orderOf(answers.map(({ plan }) => plan)) };
}

/** An answer in full can still be empty within a category or a brand. */
function loosened({ plan, fallback }: Answer): Answer {
  return { plan, fallback: fallback ?? anyOf(plan.ofTheThing.slice(-1)) };
}

/** Reads what matches the search or, if that is nothing, what is nearest. Blank is no search. */
export async function matchOrNearest<Found>(
  db: Database,
  search: string | undefined,
  read: (match: MatchFilter | undefined) => Promise<Found>,
  sizeOf: (found: Found) => number,
): Promise<Outcome<Found>> {
  if (!search?.trim())
    return { found: await read(undefined), match: undefined, isApproximate: false };

  const answers = onlyRow(await answerSearches(db, [search]));
  const loose = answers.map(loosened);
  if (inFull(answers).length > 0) {
    const match = filterOf(inFull(answers));
    const found = await read(match);
    const isFinal = sizeOf(found) > 0 || inFull(loose).length === loose.length;
    if (isFinal) return { found, match, isApproximate: false };
  }
  const match = filterOf(loose);
  const found = await read(match);
  return { found, match, isApproximate: sizeOf(found) > 0 };
}
