import { MAX_PRICE_CENTS } from '#lib/money.ts';
import { hasThreeDecimalsAtMost, MAX_QUANTITY } from '#lib/quantity.ts';
import { withProduct, type CartLine } from './cart-lines.ts';

/** In storage the price is in reais. It becomes centavos before any arithmetic. */
type StoredLine = Omit<CartLine, 'unitPriceCents'> & { price: number };

export function toStoredCart(lines: readonly CartLine[]): StoredLine[] {
  return lines.map(({ unitPriceCents, minimum, ...line }) => ({
    ...line,
    ...(minimum ? { minimum } : {}),
    price: unitPriceCents / 100,
  }));
}

/** Keeps every line that is whole. Checked by hand: zod would outweigh the rest of the page's script. */
export function fromStoredCart(stored: unknown): CartLine[] {
  if (!Array.isArray(stored)) return [];
  return stored
    .flatMap((entry) => readLine(entry) ?? [])
    .reduce<CartLine[]>((lines, line) => withProduct(lines, line, line.quantity), []);
}

function readLine(entry: unknown): CartLine | null {
  if (typeof entry !== 'object' || entry === null) return null;
  const {
    id,
    name,
    price,
    quantity,
    image,
    unit,
    step,
    minimum,
    isOrdered,
    reference,
    formerUnit,
  }: { [Key in keyof StoredLine]?: unknown } = entry;
  if (typeof id !== 'string' || typeof name !== 'string' || typeof price !== 'number') return null;
  const unitPriceCents = Math.round(price * 100);
  if (unitPriceCents < 0 || unitPriceCents > MAX_PRICE_CENTS || !isQuantity(quantity)) return null;
  return {
    id,
    name,
    unitPriceCents,
    quantity,
    image: typeof image === 'string' ? image : '',
    unit: typeof unit === 'string' ? unit : '',
    step: isQuantity(step) ? step : 1,
    ...(isQuantity(minimum) && { minimum }),
    ...(isOrdered === true && { isOrdered }),
    ...(typeof reference === 'string' && { reference }),
    ...(typeof formerUnit === 'string' && { formerUnit }),
  };
}

function isQuantity(value: unknown): value is number {
  return (
    typeof value === 'number' && value > 0 && value <= MAX_QUANTITY && hasThreeDecimalsAtMost(value)
  );
}
