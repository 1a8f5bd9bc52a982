import { optionalText, requiredText } from '#lib/fields.ts';
import {
  orderStatuses,
  type FlagResolution,
  type OrderEventKind,
  type PaymentFlag,
} from '#lib/order-states.ts';
import { pagingFields } from '#lib/paging.ts';
import * as z from '#lib/zod.ts';
import type { OrderDetail, OrderSummary } from './contracts.ts';
import type { OrderState } from './order-status.ts';

export const MOST_NOTE_CHARACTERS = 500;

/** What an order may be waiting for the shop to do. */
export const orderTasks = ['dispatch', 'review', 'refund', 'withdrawal'] as const;
export type OrderTask = (typeof orderTasks)[number];

const orderFilterSchema = z.object({
  status: z.enum(orderStatuses).optional(),
  task: z.enum(orderTasks).optional(),
  customerId: z.guid().optional(),
  search: z.string().trim().max(100).optional(),
});

export const orderQuerySchema = orderFilterSchema.extend({
  sort: z.enum(['newest', 'oldest', 'dearest', 'cheapest']).default('newest'),
  ...pagingFields,
});

const dayField = z.iso.date('Data inválida').refine((day) => day >= '2000', 'Data inválida');

/** Both days count, by the shop's clock. */
export const orderExportSchema = orderFilterSchema
  .extend({ from: dayField, to: dayField })
  .refine(({ from, to }) => from <= to, 'A data final vem antes da inicial');

export const loadSheetSchema = z.object({ day: dayField });

export const withdrawalClosingSchema = z.object({ answer: optionalText(MOST_NOTE_CHARACTERS) });

export const statusChangeSchema = z.object({
  status: z.enum(orderStatuses),
  note: optionalText(MOST_NOTE_CHARACTERS),
});

export const trackingSchema = z.object({ note: optionalText(MOST_NOTE_CHARACTERS) });

export const privateNoteSchema = z.object({
  note: requiredText(1, 'Escreva a anotação', MOST_NOTE_CHARACTERS),
});

export type OrderFilter = z.output<typeof orderFilterSchema>;
export type OrderQuery = z.output<typeof orderQuerySchema>;
export type OrderExport = z.output<typeof orderExportSchema>;

export interface ListedOrder extends OrderSummary {
  hasPaymentToReview: boolean;
  isBeingWithdrawn: boolean;
}

export interface HistoryEntry extends OrderState {
  id: number;
  kind: OrderEventKind;
  amountCents: number | null;
  /** Null: the shop itself, on an expiry or on the provider's word. */
  actor: string | null;
  note: string | null;
  createdAt: string;
}

export interface ProviderPayment {
  id: string;
  transactionNsu: string;
  amountCents: number;
  installments: number;
  captureMethod: string;
  flag: PaymentFlag | null;
  resolution: FlagResolution | null;
  createdAt: string;
}

export interface AdminOrder extends OrderDetail {
  customerId: string;
  receivedCents: number;
  /** Cancelled while the shop holds the customer's money. */
  isRefundDue: boolean;
  payments: ProviderPayment[];
  /** Oldest first. */
  history: HistoryEntry[];
}

/** Cheap to ask for, and different whenever the order screens have something new to show. */
export interface OrderActivity {
  tasks: Record<OrderTask, number>;
  lastEventId: number | null;
  lastPaid: { id: string; customerName: string; totalCents: number; paidAt: string } | null;
}
