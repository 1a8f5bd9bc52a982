import { dayField } from '#features/orders/admin-contracts.ts';
import * as z from '#lib/zod.ts';
import type { EntryFigures, OrderFigures } from './figures.ts';

/** Both days count, by the shop's clock. */
export const periodSchema = z
  .object({ from: dayField, to: dayField })
  .refine(({ from, to }) => from <= to, 'A data final vem antes da inicial');

export type Period = z.output<typeof periodSchema>;

/** Of the orders placed in a period, as they stand now. */
export interface Sales extends OrderFigures {
  /** Leaves out the cancelled, and those that still wait for their payment. */
  saleCount: number;
}

export type Named<Figures> = Figures & { name: string };

/** Of the entries made in a period, whenever their orders were placed. */
export interface MoneyReport extends EntryFigures {
  byMethod: Named<EntryFigures>[];
}

export interface Report {
  sales: Sales;
  bySeller: Named<Sales>[];
  byChannel: Named<Sales>[];
  money: MoneyReport;
  /** On the sales of any day. */
  owedTodayCents: number;
  hasDemo: boolean;
}
