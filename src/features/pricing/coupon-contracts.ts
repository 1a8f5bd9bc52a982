import { MAX_PRICE_CENTS } from '#lib/money.ts';
import { seenField } from '#lib/seen-field.ts';
import * as z from '#lib/zod.ts';
import { WHOLE_BASIS_POINTS } from './basis-points.ts';
import { asCouponCode, LONGEST_COUPON_CODE } from './coupon-code.ts';

const BAD_CODE = `Use um código de 3 a ${LONGEST_COUPON_CODE} letras, números ou hífens`;
const BAD_DAY = 'Informe uma data válida';

const positive = (message: string, most: number): z.ZodNumber =>
  z.int(message).min(1, message).max(most, message);

const day = z.iso
  .date(BAD_DAY)
  .refine((date) => date >= '2000' && date < '2100', BAD_DAY)
  .nullable();
const uses = positive(
  'Informe o limite de usos como um número inteiro, de 1 para cima',
  1e9,
).nullable();

const termsSchema = z.strictObject({
  discount: z.discriminatedUnion(
    'kind',
    [
      z.object({
        kind: z.literal('percent'),
        basisPoints: positive(
          'Informe um desconto maior que zero, de até 100%',
          WHOLE_BASIS_POINTS,
        ),
      }),
      z.object({
        kind: z.literal('amount'),
        cents: positive('Informe um desconto maior que zero, como 20,00', MAX_PRICE_CENTS),
      }),
      z.object({ kind: z.literal('free_freight') }),
    ],
    'Escolha o tipo do cupom',
  ),
  firstDay: day,
  lastDay: day,
  minimumCents: positive(
    'Informe a compra mínima como 100,00, ou deixe em branco',
    MAX_PRICE_CENTS,
  ).nullable(),
  mostUses: uses,
  mostUsesPerCustomer: uses,
  isActive: z.boolean(),
});

export const newCouponSchema = termsSchema.partial().extend({
  code: z
    .string(BAD_CODE)
    .max(200, BAD_CODE)
    .transform(asCouponCode)
    .refine((code) => /^[A-Z0-9-]{3,}$/.test(code) && code.length <= LONGEST_COUPON_CODE, BAD_CODE),
  discount: termsSchema.shape.discount,
});

/** The code never changes, since orders and leaflets carry it. */
export const couponEditSchema = termsSchema.partial().extend({ seen: seenField });

export type CouponTerms = z.output<typeof termsSchema>;
export type NewCoupon = z.output<typeof newCouponSchema>;

export interface Coupon extends CouponTerms {
  id: string;
  code: string;
  /** The orders that carry it and are not cancelled. */
  uses: number;
}

export interface ListedCoupon extends Coupon {
  /** On any order at all, so that it can be paused but not deleted. */
  wasUsed: boolean;
}
