import type { Order } from '#features/orders/order.ts';
import type { loads, stopReports, stops } from '#server/schema/loads.ts';

export type LoadRow = typeof loads.$inferSelect;
export type Report = typeof stopReports.$inferSelect;

export type Stop = typeof stops.$inferSelect & {
  order: Order;
  /** From the oldest. */
  reports: readonly Report[];
};

/** A load as it is stored. Its orders hold costs, so a reply is made from it field by field. */
export interface Load extends LoadRow {
  stops: readonly Stop[];
}

export type LoadState = 'planned' | 'out' | 'closed';

export function loadStateOf({ dispatchedAt, closedAt }: LoadRow): LoadState {
  if (closedAt) return 'closed';
  return dispatchedAt ? 'out' : 'planned';
}
