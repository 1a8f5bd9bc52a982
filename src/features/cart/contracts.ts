import { deliveryChoiceSchema, destinationSchema } from '#features/delivery/contracts.ts';
import type { Freight } from '#features/delivery/freight.ts';
import { hasThreeDecimalsAtMost, MAX_QUANTITY } from '#lib/quantity.ts';
import * as z from '#lib/zod.ts';
import type { CartLine } from './cart-lines.ts';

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
export type RequestedLine = z.output<typeof requestedLineSchema>;

/** A cart as the server hears of it: no prices. */
export const requestedLinesSchema = z
  .array(requestedLineSchema)
  .min(1, 'Seu carrinho está vazio')
  .max(MOST_LINES, `Um pedido pode ter até ${MOST_LINES} itens`);

export const estimateRequestSchema = z.object({
  items: requestedLinesSchema,
  method: deliveryChoiceSchema.shape.method,
  zipCode: destinationSchema.shape.zipCode,
});
export type EstimateRequest = z.output<typeof estimateRequestSchema>;

/** An orçamento. It reserves nothing and names nobody. */
export interface Estimate {
  /** `2026-12-25` */
  day: string;
  lines: (CartLine & { reference: string })[];
  freight: Freight;
  /** The CEP that the freight was worked out for. */
  zipCode: string | null;
}
