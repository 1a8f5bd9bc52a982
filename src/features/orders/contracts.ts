import { requestedLinesSchema } from '#features/cart/contracts.ts';
import { deliveryChoiceSchema } from '#features/delivery/contracts.ts';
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
import type { OrderStatus, PaymentStatus } from '#lib/order-states.ts';
import * as z from '#lib/zod.ts';

/** What the checkout form collects. */
export const orderFormSchema = z.object({
  customer: z.object({
    name: requiredText(3, 'Nome completo é obrigatório'),
    email: emailField,
    phone: phoneField,
    document: documentField,
  }),
  address: addressSchema.optional(),
  delivery: deliveryChoiceSchema.optional(),
  notes: optionalText(2000),
});

export const orderRequestSchema = orderFormSchema
  .extend({
    items: requestedLinesSchema,
    /** The total the shopper saw. Prices never come from the browser; only this consent does. */
    expectedTotalCents: z.int().nonnegative(),
  })
  .refine(({ address, delivery }) => address !== undefined || delivery?.method === 'pickup', {
    path: ['address'],
    message: 'Informe o endereço de entrega',
  });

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

export interface OrderLine {
  productId: string;
  productName: string;
  productReference: string;
  unit: string;
  unitPriceCents: number;
  quantity: number;
  subtotalCents: number;
}

export interface OrderSummary {
  id: string;
  orderNsu: string;
  status: OrderStatus;
  paymentStatus: PaymentStatus;
  paymentMethod: string;
  paymentProvider: string;
  checkoutUrl: string | null;
  totalCents: number;
  isPickup: boolean;
  customer: { name: string; email: string; phone: string; document: string | null };
  createdAt: string;
}

export interface OrderDetail extends OrderSummary {
  subtotalCents: number;
  shippingCents: number;
  /** Null for a pickup. */
  address: Address | null;
  /** Null when freight and day are still to be agreed. */
  delivery: OrderDelivery | null;
  deliveredAt: string | null;
  withdrawal: Withdrawal | null;
  notes: string | null;
  /** What the shop wrote when it shipped the order. */
  trackingNote: string | null;
  refundedCents: number;
  expiresAt: string;
  items: OrderLine[];
}

export interface Milestone {
  title: string;
  at: string;
}

/** An order as its customer follows it. */
export interface TrackedOrder extends OrderDetail {
  timeline: Milestone[];
}
