import { findProducts } from '#features/catalog/server/product-queries.ts';
import type { Candidate } from '#features/search/contracts.ts';
import { findCandidates } from '#features/search/server/find-candidates.ts';
import { isMeasured } from '#lib/units.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { chooseOptions } from '../choose-options.ts';
import { MOST_LINES, type MatchedList } from '../contracts.ts';
import { readList, withMeasureAsQuantity, type ListLine } from '../read-list.ts';

/** `1 rolo de lã` is a roller and `1 rolo de fio` is cable: only the catalogue can tell. */
function withPackage({ search, packageWord }: ListLine): string {
  return packageWord ? `${packageWord} ${search}` : search;
}

/** Without its package word, or with its last measure for a quantity. */
function otherReadingOf(line: ListLine): ListLine | null {
  return line.packageWord ? line : withMeasureAsQuantity(line);
}

/** Ten metres of sand or of floor is a quantity. A ten-metre tape is not two of five. */
function isSoldLoose({ asked }: ListLine, [best]: readonly Candidate[]): boolean {
  return best !== undefined && best.isCertain && (isMeasured(best.unit) || asked?.unit === 'm²');
}

export async function matchList(db: Database, text: string): Promise<MatchedList> {
  const { lines, skipped } = readList(text);
  if (lines.length > MOST_LINES) {
    const message = `A lista tem ${lines.length} itens. Cole até ${MOST_LINES} por vez.`;
    throw new ShopError('INVALID_INPUT', { message });
  }

  const whole = await findCandidates(db, lines.map(withPackage), findProducts);
  const rereadings = lines.map((line) =>
    whole.get(withPackage(line))?.[0]?.isCertain ? null : otherReadingOf(line),
  );
  const bare = await findCandidates(
    db,
    rereadings.flatMap((line) => line?.search ?? []),
    findProducts,
  );

  return {
    lines: lines.map((line, at) => {
      const reread = rereadings[at];
      const found = (reread && bare.get(reread.search)) ?? [];
      return reread && (line.packageWord || isSoldLoose(reread, found))
        ? chooseOptions(reread, found)
        : chooseOptions(line, whole.get(withPackage(line)) ?? []);
    }),
    skipped,
  };
}
