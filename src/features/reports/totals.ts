import { sumCents } from '#lib/money.ts';
import type { Named } from './admin-contracts.ts';

export function totalOf<Figure extends string>(
  rows: readonly Record<NoInfer<Figure>, number>[],
  figures: readonly Figure[],
): Record<Figure, number> {
  const sums = figures.map((figure) => [figure, sumCents(rows.map((row) => row[figure]))]);
  return Object.fromEntries(sums) as Record<Figure, number>;
}

export function totalsBy<Figure extends string, Row extends Record<Figure, number>>(
  rows: readonly Row[],
  figures: readonly Figure[],
  nameOf: (row: Row) => string,
): Named<Record<Figure, number>>[] {
  return [...Map.groupBy(rows, nameOf)].map(([name, group]) => ({
    ...totalOf(group, figures),
    name,
  }));
}
