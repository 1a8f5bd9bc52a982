import { withProduct, type CartLine } from './cart-lines.ts';
import type { Estimate } from './contracts.ts';

/** At the prices of its day, so that the cart lists what has changed since. */
export function cartLinesOf({ lines }: Estimate): CartLine[] {
  return lines.map(({ shelfPriceCents, available: _available, ...line }) => ({
    ...line,
    unitPriceCents: shelfPriceCents ?? line.unitPriceCents,
  }));
}

/** Of two prices seen for one product the lower is kept, so that a rise over either is announced. */
export function refilled(cart: readonly CartLine[], added: readonly CartLine[]): CartLine[] {
  return added.reduce(
    (all, line) =>
      withProduct(all, line, line.quantity).map((joined) =>
        joined.id === line.id
          ? { ...joined, unitPriceCents: Math.min(joined.unitPriceCents, line.unitPriceCents) }
          : joined,
      ),
    [...cart],
  );
}
