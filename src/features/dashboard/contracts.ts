import type { ListedOrder } from '#features/orders/admin-contracts.ts';

/** How far back the chart and the best sellers look, today included. */
export const SALES_DAYS = 30;
export const LIST_LENGTH = 5;

export interface DayOfSales {
  /** `2026-12-25` */
  day: string;
  orders: number;
  /** Received less refunded, for the orders paid that day. */
  revenueCents: number;
}

export interface ProductFigure {
  id: string;
  name: string;
  reference: string;
  unit: string;
  quantity: number;
}

export interface Overview {
  products: { total: number; lowInStock: number };
  orders: { total: number; pending: number; totalCents: number; paidCents: number };
  customers: number;
  lowStock: ProductFigure[];
  recentOrders: ListedOrder[];
  salesByDay: DayOfSales[];
  bestSellers: (ProductFigure & { revenueCents: number })[];
}

export type OpeningStep = 'company' | 'payment' | 'catalogue' | 'delivery' | 'pages' | 'demo';

/** Whether each step is done. */
export type OpeningChecklist = Record<OpeningStep, boolean>;

export type OpeningOption = 'payOnDelivery' | 'pix' | 'guests' | 'staff';

/** Whether each is on. They start off, and the checklist is complete without them. */
export type OpeningOptions = Record<OpeningOption, boolean>;
