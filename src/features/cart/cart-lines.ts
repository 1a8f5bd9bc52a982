import { addQuantities, MAX_QUANTITY, smallestQuantity } from '#lib/quantity.ts';
import { isMeasured, unitLabel } from '#lib/units.ts';

/** What the cart remembers of a product. The server prices every order again. */
export interface CartProduct {
  id: string;
  name: string;
  /** Left out by carts that have not been priced since they were stored. */
  reference?: string;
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
  /** It took the place of a line in this other unit, and the shopper has not been told yet. */
  formerUnit?: string;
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

/** A line stored with no unit agrees with any. */
export function isInUnit({ unit }: Pick<CartLine, 'unit'>, other: string): boolean {
  return !unit || unitLabel(unit) === unitLabel(other);
}

/** A line keeps the price that the shopper knows. Only `reconcile` changes it, and says so. */
export function withProduct(
  lines: readonly CartLine[],
  product: CartProduct,
  quantity: number,
): CartLine[] {
  const present = lines.find((line) => line.id === product.id);
  if (!present) return [...lines, { ...product, quantity }];
  const sum = Math.min(addQuantities(present.quantity, quantity), MAX_QUANTITY);
  const joined = isInUnit(present, product.unit)
    ? { ...present, ...product, unitPriceCents: present.unitPriceCents, quantity: sum }
    : { ...product, quantity, formerUnit: present.unit };
  return lines.map((line) => (line === present ? joined : line));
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
