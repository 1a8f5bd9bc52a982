import type { ProductRecord } from '#features/catalog/product-record.ts';
import { Notes } from './reading/notes.ts';
import type { ProductRow } from './reading/price-list.ts';
import type { RefusedRow } from './rejections.ts';

type Product = Pick<ProductRecord, 'reference' | 'name' | 'priceCents' | 'costCents' | 'isActive'>;

/** As much of a row's effect as the counts and the warnings need. */
export interface PriceEffect {
  before: Product | null;
  after: Product;
  outcome: 'created' | 'updated' | 'unchanged';
}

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
/** A move this large is more often a lost decimal mark, or a box priced as one, than inflation. */
const SUSPICIOUS_RATIO = 5;

function ratioOf({ fromCents, toCents }: PriceMove): number {
  return Math.max(toCents / fromCents, fromCents / toCents);
}

function priceMoveOf({ before, after }: PriceEffect): PriceMove | undefined {
  const { reference, name, priceCents: toCents } = after;
  if (!before?.priceCents || !toCents || before.priceCents === toCents) return undefined;
  return { reference, name, fromCents: before.priceCents, toCents };
}

function isBelowCost({ priceCents, costCents }: Partial<Product>): boolean {
  return priceCents != null && costCents != null && priceCents < costCents;
}

const ROW_WARNINGS: Record<string, (effect: PriceEffect, row: ProductRow) => boolean> = {
  'Preço de venda abaixo do custo': ({ after }, { changes }) =>
    ('priceCents' in changes || 'costCents' in changes) && isBelowCost(after),
  [`Preço ${SUSPICIOUS_RATIO} ou mais vezes maior ou menor que o atual`]: (effect) => {
    const move = priceMoveOf(effect);
    return move !== undefined && ratioOf(move) >= SUSPICIOUS_RATIO;
  },
  'Produto que perde o preço e sai de venda': ({ before, after }) =>
    before?.priceCents != null && after.priceCents === null,
  'Produto novo sem preço, que ainda não pode ser comprado': ({ before, after }) =>
    !before && after.priceCents === null,
  'Referência nova sem nome: o produto é criado inativo, com a referência no lugar do nome': (
    { before },
    { changes },
  ) => !before && changes.name === undefined,
  'Produto que estava inativo por falta de nome e agora entra na loja': (
    { before, after },
    { changes },
  ) => before?.isActive === false && after.isActive && changes.isActive === undefined,
};

function looksSwapped(rows: readonly ProductRow[]): boolean {
  const compared = rows.filter(({ changes }) => changes.priceCents && changes.costCents);
  const belowCost = compared.filter(({ changes }) => isBelowCost(changes));
  return belowCost.length > 1 && belowCost.length > compared.length / 2;
}

/** `effects` has one entry for each of the rows, in their order. */
export function outcomeOf(
  rows: readonly ProductRow[],
  effects: readonly PriceEffect[],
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
      if (row && applies(effect, row)) notes.add(subject, row);
  }

  const moves = effects.flatMap((effect) => priceMoveOf(effect) ?? []);
  return {
    ...counts,
    largestPriceMoves: moves.sort((a, b) => ratioOf(b) - ratioOf(a)).slice(0, MOVES_SHOWN),
    warnings: notes.toWarnings(),
  };
}
