import { requestedLinesSchema } from '#features/cart/contracts.ts';
import { deliveryChoiceSchema } from '#features/delivery/contracts.ts';
import { couponCodeField } from '#features/pricing/coupon-code.ts';
import type { LinePrice } from '#features/pricing/price-sale.ts';
import type { Address } from '#lib/address.ts';
import type { OrderDelivery } from '#lib/delivery.ts';
import {
  addressSchema,
  documentField,
  emailField,
  optionalText,
  phoneField,
  requiredText,
} from '#lib/fields.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import * as z from '#lib/zod.ts';
import type { Trip } from '#features/dispatch/contracts.ts';
import type { SlipLine } from '#server/schema/goods-slips.ts';
import type { PaymentFlag } from '#server/schema/ledger.ts';
import type { OrderTerms } from '#server/schema/orders.ts';
import type { Cancellation } from './cancellation.ts';
import type { Statuses } from './order-status.ts';
import type { Quote } from './quote.ts';
import { MOST_SENT_KEYS } from './sent-keys-limit.ts';

export const termsField = z.enum(
  ['prepaid', 'on_delivery', 'on_account'] satisfies OrderTerms[],
  'Condição de pagamento inválida',
);

const BAD_CHANGE = 'Valor para troco inválido';
/** The cash that will be handed over on delivery. */
export const changeForField = z
  .int(BAD_CHANGE)
  .positive(BAD_CHANGE)
  .max(MAX_PRICE_CENTS, BAD_CHANGE)
  .optional();

export const MIN_NAME_LENGTH = 3;

/** What the checkout form collects. */
export const orderFormSchema = z.object({
  customer: z.object({
    name: requiredText(MIN_NAME_LENGTH, 'Nome completo é obrigatório'),
    email: emailField,
    phone: phoneField,
    document: documentField,
  }),
  address: addressSchema.optional(),
  delivery: deliveryChoiceSchema.optional(),
  /** Who takes the delivery, when it is not the buyer. */
  recipient: optionalText(200),
  notes: optionalText(2000),
  couponCode: couponCodeField,
});

/** The `Idempotency-Key`s under which one purchase has been sent. */
export const sentKeysField = z.array(z.string().max(200)).max(MOST_SENT_KEYS);

const requestFields = orderFormSchema.extend({
  items: requestedLinesSchema,
  /** The total the shopper saw. Prices never come from the browser; only this consent does. */
  expectedTotalCents: z.int().nonnegative(),
  /** Left out: `prepaid`. */
  terms: termsField.optional(),
  changeForCents: changeForField,
  /** The unpaid orders that these made are cancelled if, and only if, this one is placed. */
  replacesKeys: sentKeysField.optional(),
});

function hasDestination({ address, delivery }: z.output<typeof orderFormSchema>): boolean {
  return address !== undefined || delivery?.method === 'pickup';
}
const noDestination = { path: ['address'], message: 'Informe o endereço de entrega' };

export const orderRequestSchema = requestFields.refine(hasDestination, noDestination);

/** A guest gives no e-mail: the shop would be writing to an address that anybody may have typed. */
export const guestContactSchema = orderFormSchema.shape.customer
  .omit({ email: true })
  .transform((contact) => ({ ...contact, email: '' }));

export const guestRequestSchema = requestFields
  .extend({ customer: guestContactSchema })
  .refine(hasDestination, noDestination);

export const MOST_REASON_CHARACTERS = 1000;

export const withdrawalSchema = z.object({ reason: optionalText(MOST_REASON_CHARACTERS) });

/** A customer's notice that they give up the purchase. */
export interface Withdrawal {
  requestedAt: string;
  reason: string | null;
  closedAt: string | null;
  answer: string | null;
}

export type OrderRequest = z.output<typeof orderRequestSchema>;

export interface OrderLine extends LinePrice {
  id: string;
  /** Null for a line of free text. */
  productId: string | null;
  productName: string;
  /** The readable name it was sold under, if it had one. */
  displayName: string | null;
  productReference: string;
  unit: string;
  quantity: number;
  /** How much of it has left the shop, and how much of that came back. */
  handedOver: number;
  returned: number;
}

/** A part of an order that left the shop on its own, or came back. */
export interface GoodsSlip {
  id: string;
  kind: 'handover' | 'return';
  lines: SlipLine[];
  createdAt: string;
}

export interface OrderSummary extends Statuses {
  id: string;
  orderNsu: string;
  paymentMethod: string;
  paymentProvider: string;
  checkoutUrl: string | null;
  totalCents: number;
  /** Above zero the customer owes; below zero the shop does. */
  balanceCents: number;
  terms: OrderTerms;
  /** The day on which an order on account is to be paid. */
  dueOn: string | null;
  /** The cash that the buyer said they will hand over. */
  changeForCents: number | null;
  isPickup: boolean;
  /** Null unless it is an orçamento, or began as one. */
  quote: Quote | null;
  customer: { name: string; email: string; phone: string; document: string | null };
  createdAt: string;
}

export interface OrderDetail extends OrderSummary {
  subtotalCents: number;
  discountCents: number;
  couponCode: string | null;
  shippingCents: number;
  /** Staff set the freight. */
  isShippingAgreed: boolean;
  /** What was charged for the goods that came back. It is not taken off `totalCents`. */
  returnedCents: number;
  receivedCents: number;
  refundedCents: number;
  /** Money that arrived and waits for the owner's decision. */
  paymentsUnderReview: { id: string; flag: PaymentFlag; amountCents: number }[];
  /** Null for a pickup. */
  address: Address | null;
  /** Null when freight and day are still to be agreed. */
  delivery: OrderDelivery | null;
  deliveredAt: string | null;
  cancellation: Cancellation | null;
  /** The latest of `withdrawals`, which run from the oldest. */
  withdrawal: Withdrawal | null;
  withdrawals: Withdrawal[];
  recipient: string | null;
  notes: string | null;
  /** What the shop wrote when it shipped the order. */
  trackingNote: string | null;
  expiresAt: string;
  items: OrderLine[];
  /** From the oldest. An order that left all at once has none for that. */
  slips: GoodsSlip[];
}

export interface Milestone {
  title: string;
  at: string;
}

/** An order as its customer follows it. */
export interface TrackedOrder extends OrderDetail {
  timeline: Milestone[];
  /** Null unless it went in one of the shop's loads. */
  trip: Trip | null;
}
