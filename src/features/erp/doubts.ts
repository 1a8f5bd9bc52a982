import { SHARP_PERCENT, type Swing, type Swings } from '#features/import/swings.ts';
import { formatQuantity } from '#lib/quantity.ts';

/** What applying a list would do. */
export interface Findings extends Swings {
  rejected: Swing;
  /** Rows that would duplicate a product which the shop has under a similar reference. */
  lookAlikes: Swing;
}

/** One or two of anything is a shop's ordinary day, however short the list. */
const FEWEST = 3;
const MANY_SHARE = 0.1;
/** In a long list, this many are too many to go unseen, though they are a small share of it. */
const MANY_COUNT = 200;

export const shareOf = ({ count, outOf }: Swing): number => (outOf === 0 ? 0 : count / outOf);

const isMany = (swing: Swing): boolean =>
  swing.count >= MANY_COUNT || (swing.count >= FEWEST && shareOf(swing) >= MANY_SHARE);

const isMost = (swing: Swing): boolean => swing.count >= FEWEST && shareOf(swing) > 0.5;

const worded = ({ count, outOf }: Swing): string =>
  `${formatQuantity(count)} de ${formatQuantity(outOf)}`;

/**
 * Why the owner should see this list before it is applied. None: it looks like any other day's.
 *
 * @param usualRejectedShare Of the last list that was applied. An ERP that always writes the same
 * bad rows must not need the owner every night.
 */
export function doubtsAbout(findings: Findings, usualRejectedShare: number): string[] {
  const { sharpPrices, emptiedStock, takenOffSale, rejected, lookAlikes } = findings;
  const rejectsMany =
    rejected.count === rejected.outOf ||
    (rejected.count >= FEWEST && shareOf(rejected) >= usualRejectedShare + MANY_SHARE);

  return [
    isMany(sharpPrices) && `${worded(sharpPrices)} preços mudariam ${SHARP_PERCENT}% ou mais.`,
    rejectsMany && `${worded(rejected)} linhas seriam rejeitadas.`,
    isMost(emptiedStock) && `${worded(emptiedStock)} produtos ficariam sem estoque.`,
    isMany(takenOffSale) && `${worded(takenOffSale)} produtos sairiam de venda.`,
    isMany(lookAlikes) &&
      `${worded(lookAlikes)} linhas parecem produtos que a loja já tem com outro código.`,
  ].filter((doubt) => doubt !== false);
}
