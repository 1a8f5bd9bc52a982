import { expect } from 'vitest';
import type { LedgerEntry } from '#features/inventory/admin-contracts.ts';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import type { Client } from '../client.ts';
import {
  goneInPartsOf,
  goneOf,
  quantityIn,
  returnedOf,
  sum,
  type Part,
  type Sale,
  type Shelf,
} from './tally.ts';

export function expectLinesToAddUp(sale: Sale, { items }: AdminOrder) {
  expect(items).toMatchObject(
    [...sale.quantities].map(([productId, quantity]) => ({
      productId,
      quantity,
      handedOver: goneOf(sale, productId),
      returned: returnedOf(sale, productId),
    })),
  );
}

/** Each time that some of a product left with this sale: its parts, and then the rest. */
function departuresOf(sale: Sale, productId: string): Part[] {
  const rest = goneOf(sale, productId) - goneInPartsOf(sale, productId);
  const last = { productId, quantity: rest, round: sale.leftInRound ?? 0 };
  return [...sale.parts, last].filter((part) => part.productId === productId && part.quantity > 0);
}

/** @param live The sales that are not cancelled. */
export async function expectStockToAddUp(
  admin: Client,
  { id, counted, countedInRound }: Shelf,
  { sales, live }: Record<'sales' | 'live', Sale[]>,
) {
  const { stockOnHand, reserved } = (await admin.get(`/api/admin/products/${id}`)).body;
  if (countedInRound === undefined) return expect(stockOnHand).toBeNull();

  const departures = sales.flatMap((sale) => departuresOf(sale, id));
  const restocks = sales.flatMap(({ returns, broughtBack = [] }) => [
    ...returns.filter(({ isRestocked }) => isRestocked),
    ...broughtBack,
  ]);
  const since = (parts: Part[], first: number) =>
    quantityIn(
      parts.filter(({ round }) => round >= first),
      id,
    );
  expect(reserved, 'reserved').toBe(
    sum(live.map((sale) => (sale.quantities.get(id) ?? 0) - goneOf(sale, id))),
  );
  // Goods that moved during the first count may have gone before it or after.
  expect(stockOnHand, 'on hand').toBeGreaterThanOrEqual(
    counted - since(departures, countedInRound) + since(restocks, countedInRound + 1),
  );
  expect(stockOnHand, 'on hand').toBeLessThanOrEqual(
    counted - since(departures, countedInRound + 1) + since(restocks, countedInRound),
  );
  expect(reserved, 'reserved, against what there is').toBeLessThanOrEqual(stockOnHand);

  const ledger: LedgerEntry[] = (await admin.get(`/api/admin/products/${id}/ledger?pageSize=100`))
    .body.items;
  expect(sum(ledger.map(({ onHandChange }) => onHandChange))).toBe(stockOnHand);
  expect(sum(ledger.map(({ reservedChange }) => reservedChange))).toBe(reserved);
  for (const sale of sales) {
    const dispatches = ledger.filter(
      ({ kind, orderId }) => kind === 'dispatch' && orderId === sale.orderId,
    );
    expect(dispatches.length, 'times that an order left').toBeLessThanOrEqual(
      departuresOf(sale, id).length,
    );
  }
}
