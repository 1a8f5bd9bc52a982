import { pagingFields } from '#lib/paging.ts';
import * as z from '#lib/zod.ts';
import { productFieldsSchema } from './admin-product-contracts.ts';
import type { WeightProposal } from './propose-weight.ts';

export const weightField = productFieldsSchema.shape.weightKg.unwrap();

export const unweighedQuerySchema = z.object({
  ...pagingFields,
  pageSize: pagingFields.pageSize.unwrap().default(100),
});

export const weighingSchema = z.object({
  weights: z
    // The unit is the one that the list showed: the weight is of that.
    .array(
      z.object({ id: z.guid().toLowerCase(), unit: z.string().max(20), weightKg: weightField }),
    )
    .min(1, 'Informe ao menos um peso')
    .max(1000),
});
export type Weighing = z.output<typeof weighingSchema>;

export interface UnweighedProduct {
  id: string;
  reference: string;
  name: string;
  unit: string;
  proposal: WeightProposal | null;
}

export interface WeighingOutcome {
  saved: number;
  /** Meanwhile they got another weight or another unit, or were deleted. */
  skipped: number;
}
