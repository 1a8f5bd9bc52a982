import * as z from '#lib/zod.ts';
import type { QrCode } from '#server/qr-code.ts';

export const providerIdField = z.string().trim().min(1).max(200);

/** Someone's claim that an order was paid. Nothing in it is believed until the provider agrees. */
export const paymentNoticeSchema = z.object({
  orderNsu: providerIdField,
  transactionNsu: providerIdField,
  slug: providerIdField,
});

export type PaymentNotice = z.output<typeof paymentNoticeSchema>;

export const paymentQuerySchema = z.object({ orderNsu: providerIdField });

/**
 * `review`: money arrived that did not settle the order, and the owner has to look at it.
 * `cancelled_after_payment`: the shop called off a paid order and has not returned all of the money.
 */
export type PaymentProgress =
  | 'pending'
  | 'paid'
  | 'review'
  | 'cancelled'
  | 'cancelled_after_payment'
  | 'refunded';

/** A Pix to the shop's own key. It tells nobody when it is paid, so a person records the money. */
export interface PixCharge {
  amountCents: number;
  /** The "copia e cola". */
  code: string;
  qrCode: QrCode;
}

/** How an order's balance can be paid from afar. */
export interface WaysToPay {
  isOnline: boolean;
  pix: PixCharge | null;
}
