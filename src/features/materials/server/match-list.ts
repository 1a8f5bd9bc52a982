import { setImmediate } from 'node:timers/promises';
import { findProducts } from '#features/catalog/server/product-queries.ts';
import { findCandidates } from '#features/search/server/find-candidates.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { chooseOptions } from '../choose-options.ts';
import { MOST_LINES, type Asked, type MatchedLine, type MatchedList } from '../contracts.ts';
import { asLooseGoods, withPackageAsThing } from '../other-readings.ts';
import { findsIt, pickReading, type Attempt } from '../pick-reading.ts';
import { readList, withQuantity, type ListLine } from '../read-list.ts';
import { weigh } from '../weigh-candidate.ts';
import { readCorrections } from './corrections.ts';
import { readPurchases } from './purchases.ts';

/** Enough to see a product's rivals behind its own colours and brands. */
const CANDIDATES_PER_LINE = 30;
/** The embedded database runs one query at a time, so other requests get a turn between batches. */
const LINES_PER_BATCH = 4;
/** Looking for what is merely near costs several times more, so a list gets only so much of it. */
const MOST_LINES_NOT_FOUND = 30;

const UNMATCHED = {
  relevance: 0,
  isCertain: false,
  isTheThing: false,
  hasSize: false,
  words: [],
  timesSold: 0,
};

interface Setting {
  /** Whose purchases count. */
  customerId?: string | undefined;
  /** For the lines that give no quantity. */
  asked?: Asked | null | undefined;
  /** Throws to refuse the work. */
  admit?: (lineCount: number) => Promise<void>;
}

interface Searching {
  boughtAt: ReadonlyMap<string, number>;
  wantsNearest: boolean;
}

async function attempt(
  db: Database,
  lines: readonly (ListLine | null)[],
  { boughtAt, wantsNearest }: Searching,
): Promise<(Attempt | undefined)[]> {
  const searches = lines.flatMap((line) => line?.search ?? []);
  const favouredIds = [...boughtAt.keys()];
  const found = await findCandidates(db, searches, findProducts, {
    most: CANDIDATES_PER_LINE,
    favouredIds,
    wantsNearest,
  });
  return lines.map((line) => {
    if (!line) return undefined;
    const candidates = found.get(line.search) ?? [];
    return { line, candidates: candidates.map((candidate) => weigh(candidate, line)) };
  });
}

async function readBatch(db: Database, lines: ListLine[], how: Searching): Promise<Attempt[]> {
  const plain = (await attempt(db, lines, how)).flatMap((each) => each ?? []);
  const exactly = { ...how, wantsNearest: false };
  const asThing = await attempt(db, lines.map(withPackageAsThing), exactly);
  const loose = plain.map((each) => (findsIt(each) ? null : asLooseGoods(each.line)));
  const asLoose = await attempt(db, loose, exactly);
  return plain.map((each, at) => pickReading(each, asThing[at], asLoose[at]));
}

/** Staff may have chosen a product that the line's words do not find. */
async function answer(
  db: Database,
  attempts: readonly Attempt[],
  boughtAt: Searching['boughtAt'],
): Promise<MatchedLine[]> {
  const corrections = await readCorrections(
    db,
    attempts.map(({ line }) => line.search),
  );
  const corrected = corrections.size > 0 ? await findProducts(db, [...corrections.values()]) : [];
  return attempts.map(({ line, candidates }) => {
    const correctedId = corrections.get(line.search);
    const unfound = corrected
      .filter(({ id }) => id === correctedId && !candidates.some((c) => c.product.id === id))
      .map((product) => weigh({ ...product, ...UNMATCHED }, line));
    return chooseOptions(line, [...candidates, ...unfound], { boughtAt, correctedId });
  });
}

export async function matchList(
  db: Database,
  text: string,
  { customerId, asked = null, admit }: Setting = {},
): Promise<MatchedList> {
  const { lines, skipped } = readList(text);
  if (lines.length > MOST_LINES) {
    const message = `A lista tem ${lines.length} itens. Cole até ${MOST_LINES} por vez.`;
    throw new ShopError('INVALID_INPUT', { message });
  }
  await admit?.(lines.length);

  const boughtAt = customerId ? await readPurchases(db, customerId) : new Map<string, number>();
  const counted = lines.map((line) => (asked && !line.asked ? withQuantity(line, asked) : line));
  const attempts: Attempt[] = [];
  for (let start = 0; start < counted.length; start += LINES_PER_BATCH) {
    const wantsNearest = attempts.filter((each) => !findsIt(each)).length < MOST_LINES_NOT_FOUND;
    const batch = counted.slice(start, start + LINES_PER_BATCH);
    attempts.push(...(await readBatch(db, batch, { boughtAt, wantsNearest })));
    await setImmediate();
  }
  return { lines: await answer(db, attempts, boughtAt), skipped };
}
