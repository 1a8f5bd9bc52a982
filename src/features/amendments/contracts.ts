import { MOST_LINES, requestedLineSchema } from '#features/cart/contracts.ts';
import { replacesAdjustmentField, versionedSchema } from '#features/orders/goods-contracts.ts';
import type { LinePrice } from '#features/pricing/price-sale.ts';
import { WHOLE_BASIS_POINTS } from '#features/pricing/basis-points.ts';
import { periods } from '#lib/delivery.ts';
import { addressSchema, optionalText } from '#lib/fields.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import * as z from '#lib/zod.ts';

const centsField = (message: string) =>
  z.int(message).nonnegative(message).max(MAX_PRICE_CENTS, message);

const itemSchema = z
  .object({
    /** A line of the order. Without it, a product means the line that the order has for it. */
    id: z.guid().toLowerCase().optional(),
    productId: requestedLineSchema.shape.productId.nullish(),
    /** For a line with no product. */
    description: optionalText(200),
    quantity: requestedLineSchema.shape.quantity,
    unitPriceCents: centsField('Preço inválido')
      .positive('Informe um preço maior que zero')
      .optional(),
  })
  .refine(
    ({ id, productId, description, unitPriceCents }) =>
      Boolean(id || productId || (description && unitPriceCents !== undefined)),
    'Informe o produto, ou a descrição e o preço',
  );

const BAD_DISCOUNT = 'Desconto inválido';
const discountSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('percent'),
    basisPoints: z.int(BAD_DISCOUNT).min(1, BAD_DISCOUNT).max(WHOLE_BASIS_POINTS, BAD_DISCOUNT),
  }),
  z.object({ kind: z.literal('amount'), cents: centsField(BAD_DISCOUNT) }),
]);

/** Whatever is left out stays as it is, and null clears it. */
export const amendmentSchema = versionedSchema.extend({
  /** The whole new list. */
  items: z
    .array(itemSchema)
    .min(1, 'O pedido precisa de pelo menos um item. Para desfazê-lo, cancele-o.')
    .max(MOST_LINES, 'São itens demais para um pedido'),
  /** Null: the customer collects it. */
  address: addressSchema.nullish(),
  day: z.iso.date('Dia inválido').nullish(),
  period: z.enum(periods, 'Período inválido').nullish(),
  /** Deliver on that day even if it is full or closed. */
  overbook: z.boolean().optional(),
  landmark: z.string().trim().max(200, 'Use até 200 caracteres').nullish(),
  shippingCents: centsField('Frete inválido').optional(),
  discount: discountSchema.nullish(),
  replacesAdjustment: replacesAdjustmentField,
  /** The total that the preview showed. */
  expectedTotalCents: z.int().nonnegative().optional(),
});

export type Amendment = z.output<typeof amendmentSchema>;
export type AmendmentRequest = z.input<typeof amendmentSchema>;
export type AmendedItem = Amendment['items'][number];

export interface AmendmentPreview {
  lines: (LinePrice & { productId: string | null; productName: string; quantity: number })[];
  subtotalCents: number;
  discountCents: number;
  shippingCents: number;
  totalCents: number;
  balanceCents: number;
  /** What was charged for the goods that it takes out. */
  removedCents: number;
  /** It takes out all that was left to hand over. */
  completes: boolean;
  /** A line for each thing that changes. */
  changes: string[];
  /** Why saving it takes `overbook`. */
  slotWarning: string | null;
  /** Why saving it would be refused: stock, the credit limit or the seller's ceiling. */
  obstacle: string | null;
}
