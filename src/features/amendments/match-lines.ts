import type { Line } from '#features/orders/order.ts';
import { addQuantities } from '#lib/quantity.ts';
import type { AmendedItem } from './contracts.ts';

type Identified = Pick<Line, 'id' | 'productId'>;

export interface Match<Of> {
  item: AmendedItem;
  /** The line that it continues. None: it is new or, if it has an id, names no line. */
  line: Of | undefined;
}

const isSameGoods = (one: AmendedItem, other: AmendedItem): boolean =>
  Boolean(one.productId) &&
  one.productId === other.productId &&
  one.unitPriceCents === other.unitPriceCents;

/**
 * Pairs the new list with the order's lines: by id, or else by product. A product that is listed
 * again when the order has no other line for it adds to its first mention.
 */
export function matchLines<Of extends Identified>(
  items: readonly AmendedItem[],
  lines: readonly Of[],
): Match<Of>[] {
  const named = new Set(items.map(({ id }) => id));
  const free = new Set(lines);
  const matches: Match<Of>[] = [];
  for (const item of items) {
    const line = [...free].find(({ id, productId }) =>
      item.id ? id === item.id : productId && productId === item.productId && !named.has(id),
    );
    const first =
      line || item.id ? undefined : matches.find((each) => isSameGoods(each.item, item));
    if (first) {
      first.item = { ...first.item, quantity: addQuantities(first.item.quantity, item.quantity) };
      continue;
    }
    if (line) free.delete(line);
    matches.push({ item, line });
  }
  return matches;
}
