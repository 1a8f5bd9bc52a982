import type { RowEffect } from './product-values.ts';
import { Notes } from './reading/notes.ts';
import type { ProductRow } from './reading/price-list.ts';
import type { RefusedRow } from './rejections.ts';
import { isBelowCost, priceRatio, ROW_WARNINGS, type Circumstances } from './row-warnings.ts';

interface PriceMove {
  reference: string;
  name: string;
  fromCents: number;
  toCents: number;
}

export interface ImportOutcome {
  created: number;
  updated: number;
  unchanged: number;
  /** In proportion, largest first. */
  largestPriceMoves: PriceMove[];
  /** These two hold what takes the catalogue to know. The reader has its own. */
  rejected: RefusedRow[];
  warnings: string[];
}

const MOVES_SHOWN = 10;

const ratioOf = ({ fromCents, toCents }: PriceMove): number => priceRatio(fromCents, toCents);

function priceMoveOf({ before, after }: RowEffect): PriceMove | undefined {
  const { reference, name, priceCents: toCents } = after;
  if (!before?.priceCents || !toCents || before.priceCents === toCents) return undefined;
  return { reference, name, fromCents: before.priceCents, toCents };
}

function looksSwapped(rows: readonly ProductRow[]): boolean {
  const compared = rows.filter(({ changes }) => changes.priceCents && changes.costCents);
  const belowCost = compared.filter(({ changes }) => isBelowCost(changes));
  return belowCost.length > 1 && belowCost.length > compared.length / 2;
}

/** `effects` has one entry for each of the rows, in their order. */
export function outcomeOf(
  rows: readonly ProductRow[],
  effects: readonly RowEffect[],
  circumstances: Circumstances,
): Omit<ImportOutcome, 'rejected'> {
  const notes = new Notes();
  if (looksSwapped(rows)) {
    notes.add(
      'A maioria dos preços está abaixo do custo: as colunas de custo e de venda parecem trocadas',
    );
  }
  const counts = { created: 0, updated: 0, unchanged: 0 };
  const checks = Object.entries(ROW_WARNINGS);
  for (const [at, effect] of effects.entries()) {
    counts[effect.outcome]++;
    const row = rows[at];
    for (const [subject, applies] of checks)
      if (row && applies(effect, row.changes, circumstances)) notes.add(subject, row);
  }

  const moves = effects.flatMap((effect) => priceMoveOf(effect) ?? []);
  return {
    ...counts,
    largestPriceMoves: moves.sort((a, b) => ratioOf(b) - ratioOf(a)).slice(0, MOVES_SHOWN),
    warnings: notes.toWarnings(),
  };
}
