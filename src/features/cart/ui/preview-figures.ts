import { areSameLines } from '#features/checkout/ordered-lines.ts';
import { fetchLastOrder } from '#features/checkout/ui/last-order.ts';
import { productLinesOf } from '#features/orders/goods.ts';
import { figuresOf } from '#features/orders/order-labels.ts';
import { isCommitted } from '#features/orders/commitment.ts';
import { isInUnit, requestedLinesOf, type CartLine } from '../cart-lines.ts';
import type { Figures } from '../contracts.ts';
import { fetchPrice } from './check-cart.ts';

/**
 * The goods as the cart page would price them. Null when that page would first change the lines:
 * it can say why, and a passing pointer must change nothing.
 */
export async function fetchPreviewFigures(lines: readonly CartLine[]): Promise<Figures | null> {
  const items = requestedLinesOf(lines);
  const [priced, order] = await Promise.all([
    fetchPrice({ items, method: 'delivery', address: {} }),
    fetchLastOrder(),
  ]);
  if (order && isCommitted(order)) return null;
  if (order?.status === 'pending' && areSameLines(items, productLinesOf(order))) {
    return figuresOf(order);
  }
  const hasNewUnit = lines.some((line) =>
    priced.products.some(({ id, unit }) => id === line.id && !isInUnit(line, unit)),
  );
  return hasNewUnit || priced.problems.length > 0 ? null : priced;
}
