import { requestedLinesOf, type CartLine } from '#features/cart/cart-lines.ts';
import {
  guestContactSchema,
  orderFormSchema,
  termsField,
  type OrderRequest,
} from '#features/orders/contracts.ts';
import { optionalCents } from '#lib/money.ts';
import * as z from '#lib/zod.ts';
import type { Details, Shopper } from '../known-details.ts';

const accountForm = orderFormSchema.extend({
  terms: termsField.optional(),
  /** As typed. It is judged against the total, and only if it is on screen. */
  changeFor: z.string().optional(),
});
const guestForm = accountForm.extend({ customer: guestContactSchema });

type Typed = z.input<typeof accountForm>;

export type CheckoutFields = Omit<Typed, keyof Details> & Details;
export type ValidFields = z.output<typeof accountForm>;
export type CheckoutSchema = z.ZodType<ValidFields, CheckoutFields>;

/** The form keeps a half-typed address through a change of mind; a pickup order leaves it out. */
const onScreen = z
  .custom<CheckoutFields>()
  .transform((fields): Typed =>
    fields.delivery?.method === 'pickup'
      ? { ...fields, address: undefined, recipient: undefined }
      : fields,
  );

export function checkoutSchemaFor({ viewer }: Shopper): CheckoutSchema {
  return viewer
    ? onScreen.pipe(accountForm)
    : onScreen.transform((typed): z.input<typeof guestForm> => typed).pipe(guestForm);
}

export function requestOf(
  { terms, changeFor, ...fields }: ValidFields,
  cart: readonly CartLine[],
  expectedTotalCents: number,
): OrderRequest {
  return {
    ...fields,
    items: requestedLinesOf(cart),
    expectedTotalCents,
    terms: terms === 'prepaid' ? undefined : terms,
    changeForCents: terms === 'on_delivery' ? (optionalCents(changeFor) ?? undefined) : undefined,
  };
}
