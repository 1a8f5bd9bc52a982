import { categoryIdField } from '#features/catalog/admin-contracts.ts';
import {
  productFieldsSchema,
  productFilterSchema,
} from '#features/catalog/admin-product-contracts.ts';
import { requiredText } from '#lib/fields.ts';
import * as z from '#lib/zod.ts';
import { ROUNDINGS, type Rounding } from './adjust-amount.ts';

const PERCENT_RULE = 'Informe uma porcentagem maior que zero, como 7,5';
const CUT_RULE = 'A redução deve ser menor que 100%';

const rounding = z.enum(Object.keys(ROUNDINGS) as Rounding[]);
const percent = z.int(PERCENT_RULE).max(100_000, 'Use até 1.000%');

const changeSchema = z.discriminatedUnion('action', [
  z.object({
    action: z.enum(['price', 'cost']),
    /** Below zero, a cut. */
    basisPoints: percent.min(-9_999, CUT_RULE).refine((points) => points !== 0, PERCENT_RULE),
    rounding,
  }),
  z.object({
    action: z.literal('offer'),
    discountBasisPoints: percent.min(1, PERCENT_RULE).max(9_999, CUT_RULE),
    rounding,
    lastDay: productFieldsSchema.shape.offerLastDay.unwrap(),
  }),
  z.object({ action: z.literal('brand'), brand: requiredText(1, 'Informe a marca', 120) }),
  z.object({ action: z.literal('category'), placeId: categoryIdField }),
  z.object({ action: z.enum(['end-offer', 'feature', 'unfeature', 'archive', 'unarchive']) }),
]);

export const bulkRequestSchema = z.object({
  /** Some products, or every one that the list's filter finds. */
  target: z.union([
    z.strictObject({ ids: z.array(z.guid()).min(1, 'Selecione ao menos um produto').max(1000) }),
    z.strictObject({ filter: productFilterSchema.strict() }),
  ]),
  change: changeSchema,
});

export type BulkRequest = z.output<typeof bulkRequestSchema>;
export type BulkTarget = BulkRequest['target'];
export type BulkEdit = BulkRequest['change'];
