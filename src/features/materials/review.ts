import type { CartLine } from '#features/cart/cart-lines.ts';
import { checkQuantity, quantityText } from '#features/cart/typed-quantity.ts';
import { formatMeasure } from '#lib/measure.ts';
import { addQuantities } from '#lib/quantity.ts';
import type { MatchedLine, Option } from './contracts.ts';

/** A line as the shopper has left it. */
export interface Row {
  key: number;
  line: MatchedLine;
  option: Option | undefined;
  typed: string;
  isTicked: boolean;
}

/** What a row would add, or why it cannot. */
export type Verdict = { item: CartLine } | { problem: string } | null;

/** A doubtful line starts unticked, so that no guess reaches the cart unseen. */
export function rowOf(line: MatchedLine, key: number): Row {
  const [option] = line.options;
  const isTicked = option !== undefined && !line.doubt && !option.doubt;
  return { key, line, option, typed: option ? quantityText(option.quantity) : '', isTicked };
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
