import { MOST_LINES, requestedLineSchema } from '#features/cart/contracts.ts';
import { optionalText } from '#lib/fields.ts';
import * as z from '#lib/zod.ts';
import { MOST_NOTE_CHARACTERS } from './admin-contracts.ts';

/** What every change to an order's goods carries. */
export const versionedSchema = z.object({
  /** The order's `version`, as its author saw it. */
  version: z.int('Informe a versão do pedido').nonnegative(),
  note: optionalText(MOST_NOTE_CHARACTERS),
});

/**
 * Whether what the shop waived of the order, or kept of a cancelled one, was for these same goods.
 * It is taken to be unless the request says no, so that nothing is owed twice by default.
 */
export const replacesAdjustmentField = z.boolean().default(true);

export const slipLinesField = z
  .array(z.object({ lineId: z.guid().toLowerCase(), quantity: requestedLineSchema.shape.quantity }))
  .min(1, 'Informe a quantidade de pelo menos um item')
  .max(MOST_LINES)
  .refine(
    (lines) => new Set(lines.map(({ lineId }) => lineId)).size === lines.length,
    'Um item aparece duas vezes',
  );

export const handoverSchema = versionedSchema.extend({ lines: slipLinesField });

export const returnSchema = handoverSchema.extend({
  restock: z.boolean('Informe se os itens voltam ao estoque'),
  replacesAdjustment: replacesAdjustmentField,
});

export type Handover = z.output<typeof handoverSchema>;
export type GoodsReturn = z.output<typeof returnSchema>;
