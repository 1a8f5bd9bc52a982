import { MOST_LINES, requestedLineSchema } from '#features/cart/contracts.ts';
import type { StaffItem } from '#features/pricing/server/price-staff-items.ts';
import { requiredText } from '#lib/fields.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import { addQuantities, MAX_QUANTITY } from '#lib/quantity.ts';
import * as z from '#lib/zod.ts';

const badPrice = 'Informe um preço maior que zero';

const itemSchema = z
  .object({
    productId: requestedLineSchema.shape.productId.optional(),
    description: requiredText(1, 'Descreva o item').optional(),
    quantity: requestedLineSchema.shape.quantity,
    unitPriceCents: z
      .int(badPrice)
      .positive(badPrice)
      .max(MAX_PRICE_CENTS, 'Preço alto demais')
      .optional(),
  })
  .transform(({ productId, description, quantity, unitPriceCents }, context): StaffItem => {
    if (productId) return { productId, quantity, unitPriceCents };
    if (description && unitPriceCents) return { description, quantity, unitPriceCents };
    context.addIssue('Informe o produto, ou a descrição e o preço do item');
    return z.NEVER;
  });

/** A product at one price is one line. */
function merged(items: readonly StaffItem[]): StaffItem[] {
  const lines = new Map<string | number, StaffItem>();
  for (const [index, item] of items.entries()) {
    const key = 'productId' in item ? `${item.productId} ${item.unitPriceCents}` : index;
    const quantity = addQuantities(lines.get(key)?.quantity ?? 0, item.quantity);
    lines.set(key, { ...item, quantity });
  }
  return [...lines.values()];
}

export const saleItemsSchema = z
  .array(itemSchema)
  .max(MOST_LINES, `Uma venda pode ter até ${MOST_LINES} itens`)
  .transform(merged)
  .refine(
    (items) => items.every(({ quantity }) => quantity <= MAX_QUANTITY),
    'Quantidade inválida',
  );
