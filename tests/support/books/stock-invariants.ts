import { expect } from 'vitest';
import type { LedgerEntry } from '#features/inventory/admin-contracts.ts';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import type { Client } from '../client.ts';
import { sum, type Sale, type Shelf } from './tally.ts';

export function expectLinesToAddUp({ quantities, leftInRound }: Sale, { items }: AdminOrder) {
  expect(items).toMatchObject(
    [...quantities].map(([productId, quantity]) => ({
      productId,
      quantity,
      handedOver: leftInRound === undefined ? 0 : quantity,
    })),
  );
}

/** @param live The sales that are not cancelled. */
export async function expectStockToAddUp(
  admin: Client,
  { id, counted, countedInRound }: Shelf,
  { sales, live }: Record<'sales' | 'live', Sale[]>,
) {
  const { stockOnHand, reserved } = (await admin.get(`/api/admin/products/${id}`)).body;
  if (countedInRound === undefined) return expect(stockOnHand).toBeNull();

  const quantityIn = (some: Sale[]) => sum(some.map(({ quantities }) => quantities.get(id) ?? 0));
  const leftSince = (round: number) =>
    quantityIn(
      sales.filter(({ leftInRound }) => leftInRound !== undefined && leftInRound >= round),
    );
  expect(reserved, 'reserved').toBe(
    quantityIn(live.filter((sale) => sale.leftInRound === undefined)),
  );
  // Goods that left during the first count may have gone before it or after.
  expect(stockOnHand, 'on hand').toBeGreaterThanOrEqual(counted - leftSince(countedInRound));
  expect(stockOnHand, 'on hand').toBeLessThanOrEqual(counted - leftSince(countedInRound + 1));
  expect(reserved, 'reserved, against what there is').toBeLessThanOrEqual(stockOnHand);

  const ledger: LedgerEntry[] = (await admin.get(`/api/admin/products/${id}/ledger?pageSize=100`))
    .body.items;
  expect(sum(ledger.map(({ onHandChange }) => onHandChange))).toBe(stockOnHand);
  expect(sum(ledger.map(({ reservedChange }) => reservedChange))).toBe(reserved);
  const dispatched = ledger.filter(({ kind }) => kind === 'dispatch').map(({ orderId }) => orderId);
  expect(dispatched, 'orders that left').toEqual([...new Set(dispatched)]);
}
