import { addQuantities, MAX_QUANTITY, smallestQuantity } from '#lib/quantity.ts';
import { isMeasured } from '#lib/units.ts';

/** What the cart remembers of a product. The server prices every order again. */
export interface CartProduct {
  id: string;
  name: string;
  unitPriceCents: number;
  image: string;
  unit: string;
  step: number;
  /** On the step. Null or left out: none. */
  minimum?: number | null;
}

export interface CartLine extends CartProduct {
  quantity: number;
  /** It has been in the cart since the last order was placed from it. */
  isOrdered?: boolean;
}

/** A cart as the server hears of it: no prices. */
export function requestedLinesOf(
  lines: readonly CartLine[],
): { productId: string; quantity: number }[] {
  return lines.map(({ id, quantity }) => ({ productId: id, quantity }));
}

/** What one tap adds: a whole unit, or the first step past it when the step does not divide it. */
export function tapQuantity(step: number): number {
  return smallestQuantity(step, 1);
}

/** What the first tap adds. */
export function firstQuantity({ step, minimum }: Pick<CartProduct, 'step' | 'minimum'>): number {
  return minimum ?? tapQuantity(step);
}

export function withProduct(
  lines: readonly CartLine[],
  product: CartProduct,
  quantity: number,
): CartLine[] {
  const present = lines.find((line) => line.id === product.id);
  if (!present) return [...lines, { ...product, quantity }];
  const sum = Math.min(addQuantities(present.quantity, quantity), MAX_QUANTITY);
  return lines.map((line) => (line === present ? { ...line, ...product, quantity: sum } : line));
}

/** Zero or less removes the line. */
export function withQuantity(lines: readonly CartLine[], id: string, quantity: number): CartLine[] {
  if (quantity <= 0) return lines.filter((line) => line.id !== id);
  return lines.map((line) => (line.id === id ? { ...line, quantity } : line));
}

/** 12,5 m of cable is one item, not twelve and a half. */
export function itemCount(lines: readonly CartLine[]): number {
  return lines.reduce(
    (count, { unit, quantity }) =>
      count + (isMeasured(unit) || !Number.isInteger(quantity) ? 1 : quantity),
    0,
  );
}

/** One tap of minus or plus. */
export function nudged(quantity: number, step: number, direction: number): number {
  return addQuantities(quantity, direction * tapQuantity(step));
}

export function formatItemCount(count: number): string {
  return `${count} ${count === 1 ? 'item' : 'itens'}`;
}
