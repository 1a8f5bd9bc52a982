import type { LedgerEntry } from '#features/payments/ledger.ts';
import type { goodsSlips } from '#server/schema/goods-slips.ts';
import type { paymentLinks } from '#server/schema/ledger.ts';
import type { orderItems, orders } from '#server/schema/orders.ts';
import type { withdrawals } from '#server/schema/withdrawals.ts';

export type OrderRow = typeof orders.$inferSelect;
export type Line = typeof orderItems.$inferSelect;
export type Slip = typeof goodsSlips.$inferSelect;

/** An order as it is stored. It holds costs, so a reply is made from it field by field. */
export interface Order extends OrderRow {
  lines: readonly Line[];
  // Each of these runs from the oldest.
  ledger: readonly LedgerEntry[];
  links: readonly (typeof paymentLinks.$inferSelect)[];
  slips: readonly Slip[];
  withdrawals: readonly (typeof withdrawals.$inferSelect)[];
}

export function isPickup({ delivery }: Pick<OrderRow, 'delivery'>): boolean {
  return delivery?.method === 'pickup';
}
