import { MOST_NOTE_CHARACTERS } from '#features/orders/admin-contracts.ts';
import { optionalText, requiredText } from '#lib/fields.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import * as z from '#lib/zod.ts';
import { manualMethods } from './payment-methods.ts';

const note = optionalText(MOST_NOTE_CHARACTERS);
const reason = requiredText(1, 'Informe o motivo', MOST_NOTE_CHARACTERS);
const method = z.enum(manualMethods, 'Forma de pagamento inválida');
const amountCents = z
  .int('Valor inválido')
  .positive('Informe um valor maior que zero')
  .max(MAX_PRICE_CENTS, 'Valor alto demais');

export const manualPaymentSchema = z.object({
  method,
  /** What the admin saw as still to pay. Left out: the whole total. */
  amountCents: z.int().nonnegative().optional(),
  /** The admin saw that the order is cancelled. Without it, a stale tab could reopen one. */
  reopen: z.boolean().default(false),
  note,
});

export const refundSchema = z.object({
  amountCents,
  /** What the admin saw as already refunded. It tells a second refund from a second click. */
  refundedBeforeCents: z.int().nonnegative(),
  /** Left out: the way the order was paid. */
  method: method.optional(),
  note,
});

export const transactionSchema = z.object({
  kind: z.enum(['payment', 'refund'], 'Informe payment ou refund'),
  method,
  amountCents,
  note,
});

export const resolutionSchema = z.object({
  paymentId: z.guid().toLowerCase(),
  resolution: z.enum(['accepted', 'refunded']),
  note,
});

export const retentionSchema = z.object({ amountCents, reason });

export const reversalSchema = z.object({ entryId: z.guid().toLowerCase(), reason });

export type ManualPayment = z.output<typeof manualPaymentSchema>;
export type Refund = z.output<typeof refundSchema>;
export type MoneyTransaction = z.output<typeof transactionSchema>;
export type Resolution = z.output<typeof resolutionSchema>;
export type Retention = z.output<typeof retentionSchema>;
export type Reversal = z.output<typeof reversalSchema>;
