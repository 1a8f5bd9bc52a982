import { findCandidates } from '#features/catalog/server/find-candidates.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { chooseOptions } from '../choose-options.ts';
import { MOST_LINES, type MatchedList } from '../contracts.ts';
import { readList, type ListLine } from '../read-list.ts';

/** `1 rolo de lã` is a roller and `1 rolo de fio` is cable: only the catalogue can tell. */
function withPackage({ search, packageWord }: ListLine): string {
  return packageWord ? `${packageWord} ${search}` : search;
}

export async function matchList(db: Database, text: string): Promise<MatchedList> {
  const { lines, skipped } = readList(text);
  if (lines.length > MOST_LINES) {
    const message = `A lista tem ${lines.length} itens. Cole até ${MOST_LINES} por vez.`;
    throw new ShopError('INVALID_INPUT', { message });
  }

  const whole = await findCandidates(db, lines.map(withPackage));
  const isSettled = (line: ListLine): boolean =>
    !line.packageWord || whole.get(withPackage(line))?.[0]?.isCertain === true;
  const unsettled = lines.filter((line) => !isSettled(line)).map(({ search }) => search);
  const bare = await findCandidates(db, unsettled);

  return {
    lines: lines.map((line) => {
      const found = isSettled(line) ? whole.get(withPackage(line)) : bare.get(line.search);
      return chooseOptions(line, found ?? []);
    }),
    skipped,
  };
}
