import { seenSettingsSchema } from '#features/settings/admin-contracts.ts';
import { formatMoney, MAX_PRICE_CENTS, parseAmount } from '#lib/money.ts';
import * as z from '#lib/zod.ts';
import type { MarginTiers } from './margin-tiers.ts';

const MOST_MARGIN_BASIS_POINTS = 100_000;

/** A number typed with up to two decimals, as the plain decimal that settings store. */
function typedDecimal(least: number, most: number, message: string) {
  return z
    .string(message)
    .transform((typed) => parseAmount(typed.replace(/%\s*$/, '')))
    .pipe(z.number(message).min(least, message).max(most, message))
    .transform((hundredths) => hundredths / 100);
}

const ceiling = typedDecimal(1, MAX_PRICE_CENTS, 'Informe um valor maior que zero, como 10,00')
  .transform((reais) => reais.toFixed(2))
  .optional();

const percent = typedDecimal(0, MOST_MARGIN_BASIS_POINTS, 'Informe uma margem de 0 a 1.000')
  .transform(String)
  .optional();

const marginChangesSchema = z.strictObject({
  margin_tier1_max: ceiling,
  margin_tier1_percent: percent,
  margin_tier2_max: ceiling,
  margin_tier2_percent: percent,
  margin_tier3_max: ceiling,
  margin_tier3_percent: percent,
  margin_tier4_percent: percent,
});

export const marginKeys = marginChangesSchema.keyof().options;

export const marginEditSchema = z.object({
  changes: marginChangesSchema,
  seen: seenSettingsSchema,
});

/** Each ceiling has to be above the one before it, or its tier would hold no cost. */
export function tierProblems({ capped }: MarginTiers): { field: string; message: string }[] {
  return capped.flatMap(({ maxCostCents }, index) => {
    const floorCents = capped[index - 1]?.maxCostCents ?? 0;
    if (maxCostCents > floorCents) return [];
    const message = `Deve ser maior que ${formatMoney(floorCents)}, o limite da faixa ${index}`;
    return [{ field: `margin_tier${index + 1}_max`, message }];
  });
}
