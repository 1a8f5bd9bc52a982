import { MOST_NOTE_CHARACTERS } from '#features/orders/admin-contracts.ts';
import { optionalText } from '#lib/fields.ts';
import { flagResolutions } from '#lib/order-states.ts';
import * as z from '#lib/zod.ts';

const note = optionalText(MOST_NOTE_CHARACTERS);

/** How money can reach the shop without passing through the provider. */
export const manualMethods = ['pix', 'cash', 'card_machine', 'bank_transfer'] as const;

export const manualPaymentSchema = z.object({
  method: z.enum(manualMethods),
  /** The admin saw that the order is cancelled. Without it, a stale tab could reopen one. */
  reopen: z.boolean().default(false),
  note,
});

export const refundSchema = z.object({
  amountCents: z.int('Valor inválido').positive('Informe um valor maior que zero'),
  /** What the admin saw as already refunded. It tells a second refund from a second click. */
  refundedBeforeCents: z.int().nonnegative(),
  note,
});

export const resolutionSchema = z.object({
  paymentId: z.guid(),
  resolution: z.enum(flagResolutions),
  note,
});

export type ManualPayment = z.output<typeof manualPaymentSchema>;
export type Refund = z.output<typeof refundSchema>;
export type Resolution = z.output<typeof resolutionSchema>;
