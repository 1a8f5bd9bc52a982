import { quoteStandings, type QuoteStanding } from '#features/orders/quote.ts';
import type { OrderDiscount } from '#features/pricing/order-discount.ts';
import type { Address } from '#lib/address.ts';
import { pagingFields } from '#lib/paging.ts';
import * as z from '#lib/zod.ts';
import type { OrderChannel, OrderTerms } from '#server/schema/orders.ts';
import { settlementSchema } from './admin-contracts.ts';

/** `site`: an estimate that a shopper printed from the cart. It holds no price and names nobody. */
export const quoteKinds = [...quoteStandings, 'site'] as const;
export type QuoteKind = QuoteStanding | 'site';

export const quoteQuerySchema = z.object({
  kind: z.enum(quoteKinds).optional(),
  search: z.string().trim().max(100).optional(),
  ...pagingFields,
});
export type QuoteQuery = z.output<typeof quoteQuerySchema>;

/** The total that was on screen when the orçamento was accepted. */
export const seenTotalSchema = z.object({ expectedTotalCents: z.int().nonnegative().optional() });

export const acceptanceSchema = settlementSchema
  // Left out: as quoted.
  .partial({ terms: true })
  .extend(seenTotalSchema.shape)
  .extend({ finish: z.enum(['handed_over', 'order']).default('order') });
export type Acceptance = z.output<typeof acceptanceSchema>;

export interface ListedQuote {
  /** The order's id, or the estimate's code. */
  id: string;
  kind: QuoteKind;
  madeAt: string;
  totalCents: number;
  url: string;
  /** Both are null for an estimate. */
  customer: { name: string; phone: string } | null;
  validUntil: string | null;
}

/** What a new sale starts with when it is made from an orçamento. */
export interface SaleSeed {
  lines: {
    productId: string | null;
    name: string;
    unit: string;
    quantity: number;
    /** Only one that staff set: the others are worked out again. */
    staffPriceCents: number | null;
  }[];
  quoted: {
    id: string;
    customer: { id: string; name: string; phone: string };
    discount: OrderDiscount | null;
    address: Address | null;
    shippingCents: number | null;
    terms: OrderTerms;
    channel: OrderChannel;
    notes: string | null;
  } | null;
}
