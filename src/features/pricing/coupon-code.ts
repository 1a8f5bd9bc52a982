import { optionalText } from '#lib/fields.ts';
import { fold } from '#lib/text.ts';

/** `verão 10` is `VERAO10`: a code is heard on the radio and typed on a phone. */
export function asCouponCode(typed: string): string {
  return fold(typed).replaceAll(' ', '').toUpperCase();
}

export const LONGEST_COUPON_CODE = 30;

export const couponCodeField = optionalText(2 * LONGEST_COUPON_CODE)
  .transform((typed) => (typed && asCouponCode(typed)) || undefined)
  .optional();
