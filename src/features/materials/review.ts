import type { CartLine } from '#features/cart/cart-lines.ts';
import { checkQuantity, quantityText } from '#features/cart/typed-quantity.ts';
import { formatMeasure } from '#lib/measure.ts';
import { addQuantities } from '#lib/quantity.ts';
import type { Correction, MatchedLine, Option } from './contracts.ts';

/** A line as the shopper has left it. */
export interface Row {
  key: number;
  line: MatchedLine;
  option: Option | undefined;
  typed: string;
  isTicked: boolean;
  /** The line as the message had it, before any rewording. */
  origin: MatchedLine;
  /** The shopper changed something in it. */
  isReviewed: boolean;
}

/** What a row would add, or why it cannot. */
export type Verdict = { item: CartLine } | { problem: string } | null;

/** A doubtful line starts unticked, so that no guess reaches the cart unseen. */
function rowOf(line: MatchedLine, key: number): Row {
  const [option] = line.options;
  const isTicked = option !== undefined && !line.doubt && !option.doubt;
  const typed = option ? quantityText(option.quantity) : '';
  return { key, line, option, typed, isTicked, origin: line, isReviewed: false };
}

/** The rows of an edited list. A line that reads as it did keeps what the shopper made of it. */
export function rowsOf(lines: readonly MatchedLine[], before: readonly Row[] = []): Row[] {
  const waiting = Map.groupBy(before, ({ line }) => line.alone);
  return lines.map((line, key) => {
    const old = waiting.get(line.alone)?.shift();
    if (!old?.isReviewed) return rowOf(line, key);
    // Price and stock are today's, and a product that has gone is not kept.
    const option = line.options.find(({ product }) => product.id === old.option?.product.id);
    return option ? { ...old, key, line, option } : rowOf(line, key);
  });
}

/** A row in other words, which may have made it several. */
export function withRewording(
  rows: readonly Row[],
  row: Row,
  lines: readonly MatchedLine[],
): Row[] {
  const nextKey = Math.max(...rows.map(({ key }) => key)) + 1;
  const reworded = lines.map((line, at) => ({
    ...rowOf(line, at === 0 ? row.key : nextKey + at),
    origin: lines.length === 1 ? row.origin : line,
  }));
  return rows.flatMap((each) => (each.key === row.key ? reworded : each));
}

/** The message with a row's new words where its old ones stood. */
export function rewordedText(
  text: string,
  rows: readonly Row[],
  row: Row,
  lines: readonly MatchedLine[],
): string {
  const words = lines.map(({ alone }) => alone).join('\n');
  let from = 0;
  for (const { key, line } of rows) {
    const at = text.indexOf(line.written, from);
    if (at >= 0) from = at + line.written.length;
    if (key === row.key && at >= 0) return text.slice(0, at) + words + text.slice(from);
  }
  return rows.map(({ key, line }) => (key === row.key ? words : line.alone)).join('\n');
}

/** What staff chose where the shop had not, or had chosen otherwise. */
export function correctionIn({ origin, option }: Row): Correction | null {
  const productId = option?.product.id;
  const wasChosen = origin.doubt === null && origin.options[0]?.product.id === productId;
  return productId && !wasChosen ? { search: origin.search, productId } : null;
}

export function withOption(row: Row, option: Option): Row {
  const wasEdited = row.option && row.typed !== quantityText(row.option.quantity);
  const keepsTyped = wasEdited && row.option?.product.unit === option.product.unit;
  const typed = keepsTyped ? row.typed : quantityText(option.quantity);
  return { ...row, option, typed, isTicked: !option.doubt };
}

/** Stock is shared with the cart and with earlier rows of the same product. Null: not ticked. */
export function judgeRows(rows: readonly Row[], cart: readonly CartLine[]): Verdict[] {
  const taken = new Map(cart.map(({ id, quantity }) => [id, quantity]));
  return rows.map(({ option, typed, isTicked }) => {
    if (!option || !isTicked) return null;
    const { product, stock } = option;
    const checked = checkQuantity(typed, { ...product, stock });
    if ('problem' in checked) return checked;

    const before = taken.get(product.id) ?? 0;
    const total = addQuantities(before, checked.quantity);
    if (stock !== null && total > stock) {
      const [has, held] = [stock, before].map((amount) => formatMeasure(amount, product.unit));
      return { problem: `Temos apenas ${has} em estoque, e você já separou ${held}.` };
    }
    taken.set(product.id, total);
    return { item: { ...product, quantity: checked.quantity } };
  });
}
