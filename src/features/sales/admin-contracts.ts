import type { MatchedLine } from '#features/materials/contracts.ts';
import type { Credit } from '#features/credit/contracts.ts';
import { deliveryChoiceSchema, destinationSchema } from '#features/delivery/contracts.ts';
import type { Freight } from '#features/delivery/freight.ts';
import type { Weight } from '#features/delivery/weight.ts';
import { manualMethods } from '#features/payments/payment-methods.ts';
import { WHOLE_BASIS_POINTS } from '#features/pricing/basis-points.ts';
import type { LineProblem } from '#features/pricing/line-problem.ts';
import type { LinePrice } from '#features/pricing/price-sale.ts';
import type { Address } from '#lib/address.ts';
import { addressSchema, optionalText, phoneField, requiredText } from '#lib/fields.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import * as z from '#lib/zod.ts';
import { saleItemsSchema } from './sale-items.ts';

/** Handed over now, to be delivered or collected, or only quoted. */
export const finishes = ['handed_over', 'order', 'quote'] as const;
export type Finish = (typeof finishes)[number];

export const saleTerms = ['prepaid', 'on_delivery', 'on_account'] as const;
export const saleChannels = ['counter', 'whatsapp'] as const;

const cents = (invalid: string) => z.int(invalid).min(0, invalid).max(MAX_PRICE_CENTS, invalid);
const badDiscount = 'Desconto inválido';

const customerSchema = z
  .object({
    id: z.guid('Cliente inválido').toLowerCase().optional(),
    name: requiredText(2, 'Informe o nome do cliente').optional(),
    phone: phoneField.optional(),
  })
  .transform(({ id, name, phone }, context) => {
    if (id) return { id };
    if (name && phone) return { name, phone };
    context.addIssue('Informe o nome e o telefone do cliente');
    return z.NEVER;
  });

/** All that decides what a sale costs, and whether its day has room. */
export const bargainSchema = z.object({
  /** Left out: somebody who pays, takes the goods and gives no name. */
  customer: customerSchema.optional(),
  items: saleItemsSchema,
  discountBasisPoints: z
    .int(badDiscount)
    .min(0, badDiscount)
    .max(WHOLE_BASIS_POINTS, badDiscount)
    .optional(),
  discountCents: cents(badDiscount).optional(),
  /** Left out: the zone's. */
  shippingCents: cents('Frete inválido').optional(),
  /** Left out: a pickup. */
  address: destinationSchema.optional(),
  day: deliveryChoiceSchema.shape.day,
  period: deliveryChoiceSchema.shape.period,
});

export const settlementSchema = z.object({
  terms: z.enum(saleTerms, 'Escolha a forma de pagamento'),
  /** The whole total was received just now, this way. */
  paymentMethod: z.enum(manualMethods, 'Forma de pagamento inválida').optional(),
});

export const saleSchema = bargainSchema.extend({
  ...settlementSchema.shape,
  address: addressSchema.nullish().transform((address) => address ?? undefined),
  finish: z.enum(finishes).default('order'),
  channel: z.enum(saleChannels).default('counter'),
  /** Deliver on that day even if it is full or closed. */
  overbook: z.boolean().optional(),
  notes: optionalText(2000),
  changeForCents: cents('Troco inválido').optional(),
  /** An orçamento's last day. */
  validUntil: z.iso.date('Validade inválida').optional(),
  /** The orçamento that this sale remakes, which can then no longer be accepted. */
  replacesQuoteId: z.guid().toLowerCase().optional(),
  /** The total that the seller told the customer. */
  expectedTotalCents: z.int().nonnegative().optional(),
});

export type Bargain = z.output<typeof bargainSchema>;
export type Settlement = z.output<typeof settlementSchema>;
export type SaleRequest = z.output<typeof saleSchema>;

export interface SaleMade {
  orderId: string;
  totalCents: number;
  customerUrl: string;
}

/** What a seller should know of whoever is buying. */
export interface CustomerBrief {
  id: string;
  discountBasisPoints: number;
  isBlocked: boolean;
  note: string | null;
  credit: Credit;
  /** Where their last delivery went, or else the address that they saved. */
  address: Address | null;
}

export interface PreviewLine extends LinePrice {
  /** Which of the items it is. */
  index: number;
  usualPriceCents: number;
}

export interface SalePreview {
  lines: PreviewLine[];
  subtotalCents: number;
  discountCents: number;
  freight: Freight;
  weight: Weight;
  /** Why the day that was asked for takes `overbook`. */
  slotWarning: string | null;
  totalCents: number;
  problems: LineProblem[];
  /** Why this seller may not give this much. */
  overCeiling: string | null;
  customer: CustomerBrief | null;
}

export interface FoundProduct {
  id: string;
  name: string;
  reference: string;
  unit: string;
  priceCents: number;
  stock: number | null;
  quantity: number;
}

/** What one line typed or scanned at the counter may mean. */
export interface Finding {
  /** `code`: a barcode or a reference. `list`: several items, for the material list to read. */
  kind: 'code' | 'words' | 'list';
  /** Best first. */
  products: FoundProduct[];
  /** Why the first should not be taken unseen. */
  doubt: string | null;
  /** The text without its quantity, and the quantity if it gave one. */
  description: string;
  quantity: number | null;
  /** Of `words`. */
  reading?: Pick<MatchedLine, 'alone' | 'search' | 'asked' | 'learntFrom'> | undefined;
}
