import type { LedgerLine, ProviderPayment } from '#features/payments/ledger-views.ts';
import { optionalText, requiredText } from '#lib/fields.ts';
import { pagingFields } from '#lib/paging.ts';
import { seenField } from '#lib/seen-field.ts';
import * as z from '#lib/zod.ts';
import type { OrderChannel } from '#server/schema/orders.ts';
import { changeForField, termsField, type OrderDetail, type OrderSummary } from './contracts.ts';
import { invoiceNumberIn } from './invoice-number.ts';
import type { PastEvent } from './order-history.ts';
import { orderStatuses } from './order-status.ts';

export const MOST_NOTE_CHARACTERS = 500;

/** What an order may be waiting for. It is to `pay` before its goods leave, to `collect` otherwise. */
export const orderTasks = ['dispatch', 'review', 'refund', 'pay', 'collect', 'withdrawal'] as const;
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

export const dayField = z.iso.date('Data inválida').refine((day) => day >= '2000', 'Data inválida');

/** Both days count, by the shop's clock. */
export const orderExportSchema = orderFilterSchema
  .extend({ from: dayField, to: dayField })
  .refine(({ from, to }) => from <= to, 'A data final vem antes da inicial');

export const loadSheetSchema = z.object({ day: dayField });

export const withdrawalClosingSchema = z.object({ answer: optionalText(MOST_NOTE_CHARACTERS) });

export const statusChangeSchema = z.object({
  status: z.enum(orderStatuses),
  note: optionalText(MOST_NOTE_CHARACTERS),
  /** On cancelling: the reason that the customer reads. */
  message: optionalText(MOST_NOTE_CHARACTERS),
});

export const termsChangeSchema = z.object({
  terms: termsField.exclude(['prepaid'], 'Escolha pagamento na entrega ou fiado'),
  changeForCents: changeForField,
});

export const trackingSchema = z.object({
  note: optionalText(MOST_NOTE_CHARACTERS),
  seen: seenField,
});

/** Blank takes the number off the order. */
export const invoiceSchema = z.object({
  number: z
    .string('Informe o número da nota')
    .trim()
    .refine(
      (typed) => typed === '' || invoiceNumberIn(typed) !== null,
      'Informe só o número da nota, com até 9 dígitos',
    ),
  seen: seenField,
});

export const privateNoteSchema = z.object({
  note: requiredText(1, 'Escreva a anotação', MOST_NOTE_CHARACTERS),
});

export type StatusChange = z.output<typeof statusChangeSchema>;
export type TermsChange = z.output<typeof termsChangeSchema>;
export type OrderFilter = z.output<typeof orderFilterSchema>;
export type OrderQuery = z.output<typeof orderQuerySchema>;
export type OrderExport = z.output<typeof orderExportSchema>;

export interface ListedOrder extends OrderSummary {
  hasPaymentToReview: boolean;
  isBeingWithdrawn: boolean;
}

export interface HistoryEntry extends PastEvent {
  /** Null: the shop itself, on an expiry or on the provider's word. */
  actor: string | null;
  note: string | null;
  /** What changed in the goods or the price, a line for each. */
  summary: string | null;
}

export interface AdminOrder extends OrderDetail {
  customerId: string;
  /** The private link, for sending to the customer. */
  customerUrl: string;
  channel: OrderChannel;
  /** Of the nota fiscal. */
  invoiceNumber: string | null;
  /** Grows with everything that happens to the order. */
  version: number;
  /** What the customer has to pay in all: the balance is this less what the shop has of theirs. */
  dueCents: number;
  /** What the shop waived of it or, once it is cancelled, kept. */
  adjustmentCents: number;
  underReviewCents: number;
  /** What is missing for it to be delivered, or reopened. */
  shortfallCents: number;
  /** The most that a refund can be. */
  refundableCents: number;
  isRefundDue: boolean;
  // Each of these runs from the oldest.
  payments: ProviderPayment[];
  ledger: LedgerLine[];
  history: HistoryEntry[];
}

/** Cheap to ask for, and different whenever the order screens have something new to show. */
export interface OrderActivity {
  tasks: Record<OrderTask, number>;
  lastEventId: number | null;
  lastPaid: { id: string; customerName: string; totalCents: number; paidAt: string } | null;
  /** The newest order of the past day that was made on the site to be paid later. */
  lastToCollect: { id: string; customerName: string; totalCents: number; placedAt: string } | null;
}
