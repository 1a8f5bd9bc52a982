import * as z from './zod.ts';

const plain = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const holding = (inner: z.ZodType) => z.union([plain, z.array(inner), z.record(z.string(), inner)]);

/**
 * The record as its form showed it, for `mergeEdit`. It is only compared, never stored, so any
 * values will do, down to the depth of a zone's ranges.
 */
export const seenField = z
  .record(z.string(), holding(holding(holding(plain))))
  .optional() as z.ZodOptional<z.ZodType<object, object>>;
