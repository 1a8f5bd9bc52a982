import type { Address } from '#lib/address.ts';
import {
  addressSchema,
  documentField,
  emailField,
  optionalText,
  phoneField,
  requiredText,
} from '#lib/fields.ts';
import type { OrderStatus, PaymentStatus } from '#lib/order-states.ts';
import { hasThreeDecimalsAtMost, MAX_QUANTITY } from '#lib/quantity.ts';
import { z } from '#lib/zod.ts';

const MOST_LINES = 300;
const badQuantity = 'Quantidade inválida';

const requestedLineSchema = z.object({
  productId: z.guid('Produto inválido').toLowerCase(),
  quantity: z
    .number(badQuantity)
    .positive(badQuantity)
    .max(MAX_QUANTITY, badQuantity)
    .refine(hasThreeDecimalsAtMost, badQuantity),
});

/** What the checkout form collects. */
export const orderFormSchema = z.object({
  customer: z.object({
    name: requiredText(3, 'Nome completo é obrigatório'),
    email: emailField,
    phone: phoneField,
    document: documentField,
  }),
  address: addressSchema,
  notes: optionalText(2000),
});

export const orderRequestSchema = orderFormSchema.extend({
  items: z
    .array(requestedLineSchema)
    .min(1, 'Seu carrinho está vazio')
    .max(MOST_LINES, `Um pedido pode ter até ${MOST_LINES} itens`),
  /** The total the shopper saw. Prices never come from the browser; only this consent does. */
  expectedTotalCents: z.int().nonnegative(),
});

export type RequestedLine = z.output<typeof requestedLineSchema>;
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
  customer: { name: string; email: string; phone: string; document: string | null };
  createdAt: string;
}

export interface OrderDetail extends OrderSummary {
  subtotalCents: number;
  shippingCents: number;
  address: Address;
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
