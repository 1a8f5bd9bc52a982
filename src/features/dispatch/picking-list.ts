import { addQuantities } from '#lib/quantity.ts';
import { fold } from '#lib/text.ts';
import type { CarriedLine } from './admin-contracts.ts';

export interface PickedProduct extends Omit<CarriedLine, 'id'> {
  key: string;
  /** How much of it goes to each stop, counted from 1. */
  shares: { stop: number; quantity: number }[];
}

/** A load's goods summed by product, in the order of their names. Free text is summed by its words. */
export function pickingListOf(stops: readonly { items: CarriedLine[] }[]): PickedProduct[] {
  const products = new Map<string, PickedProduct>();
  for (const [index, { items }] of stops.entries()) {
    for (const { id: _id, ...line } of items) {
      const key = `${line.productId ?? fold(line.productName)} ${line.unit}`;
      const sum = products.get(key) ?? { ...line, key, quantity: 0, shares: [] };
      sum.quantity = addQuantities(sum.quantity, line.quantity);
      sum.shares.push({ stop: index + 1, quantity: line.quantity });
      products.set(key, sum);
    }
  }
  return [...products.values()].toSorted((a, b) =>
    a.productName.localeCompare(b.productName, 'pt-BR'),
  );
}
