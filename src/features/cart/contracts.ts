import {
  deliveryChoiceSchema,
  destinationSchema,
  type DeliveryOptions,
} from '#features/delivery/contracts.ts';
import type { Freight, Obstacle } from '#features/delivery/freight.ts';
import { couponCodeField } from '#features/pricing/coupon-code.ts';
import type { LineProblem } from '#features/pricing/line-problem.ts';
import type { LinePrice } from '#features/pricing/price-sale.ts';
import { hasThreeDecimalsAtMost, MAX_QUANTITY } from '#lib/quantity.ts';
import * as z from '#lib/zod.ts';
import type { CartLine } from './cart-lines.ts';
import type { FreshProduct } from './reconcile.ts';

export const MOST_LINES = 300;
const tooManyLines = `Um pedido pode ter até ${MOST_LINES} itens`;
const badQuantity = 'Quantidade inválida';

export const requestedLineSchema = z.object({
  productId: z.guid('Produto inválido').toLowerCase(),
  quantity: z
    .number(badQuantity)
    .positive(badQuantity)
    .max(MAX_QUANTITY, badQuantity)
    .refine(hasThreeDecimalsAtMost, badQuantity),
});
export type RequestedLine = z.output<typeof requestedLineSchema>;

export const requestedLinesSchema = z
  .array(requestedLineSchema)
  .min(1, 'Seu carrinho está vazio')
  .max(MOST_LINES, tooManyLines);

export const cartPriceRequestSchema = z.object({
  items: z
    // A stored cart may hold anything for an id. It is then a product that is not for sale.
    .array(requestedLineSchema.extend({ productId: z.string().max(200).toLowerCase() }))
    .max(MOST_LINES, tooManyLines),
  method: deliveryChoiceSchema.shape.method,
  address: destinationSchema.default({}),
  couponCode: couponCodeField,
  /** The unpaid order that this cart is to replace, whose slot and use of the coupon do not count. */
  replacedOrderId: z.guid().optional(),
});
export type CartPriceRequest = z.output<typeof cartPriceRequestSchema>;

export interface LineFigures {
  /** Null for an order's line of free text. */
  productId: string | null;
  quantity: number;
  productName: string;
  unit: string;
  unitPriceCents: number;
  listPriceCents?: number;
  priceReason?: LinePrice['priceReason'];
  subtotalCents: number;
}

/** What a summary shows, of a cart or of an order. */
export interface Figures {
  lines: readonly LineFigures[];
  subtotalCents: number;
  discountCents?: number;
  /** The coupon that gave the discount or the free freight. */
  couponCode?: string | null;
  freight: Freight;
  totalCents: number;
  /** Of an order: what was charged for the goods that came back. */
  returnedCents?: number;
}

export interface PricedCart extends Figures {
  /** Every line whose product has a price, also one with a problem. */
  lines: (LineFigures & RequestedLine & LinePrice)[];
  discountCents: number;
  /** Why the coupon that was asked for is not in these figures. */
  couponProblem: string | null;
  hasLiveCoupon: boolean;
  /** Of the lines whose weight is known. */
  kilos: number;
  problems: LineProblem[];
  obstacle: Obstacle | null;
  missingForFreeFreightCents: number | null;
  deliveryOptions: DeliveryOptions;
  /** Those that the shop still lists, for bringing the stored cart up to date. */
  products: Required<FreshProduct>[];
}

export const estimateRequestSchema = z.object({
  items: requestedLinesSchema,
  method: deliveryChoiceSchema.shape.method,
  zipCode: destinationSchema.shape.zipCode,
});
export type EstimateRequest = z.output<typeof estimateRequestSchema>;

interface EstimateLine extends CartLine {
  reference: string;
  /** What the catalogue showed, when the quantity got a better price. A cart remembers this one. */
  shelfPriceCents?: number | undefined;
  /** What the shop had that day, when it was less than the quantity. */
  available?: number | undefined;
}

/** An orçamento. It reserves nothing and names nobody. */
export interface Estimate {
  /** `2026-12-25` */
  day: string;
  lines: EstimateLine[];
  freight: Freight;
  /** The CEP that the freight was worked out for. */
  zipCode: string | null;
}
