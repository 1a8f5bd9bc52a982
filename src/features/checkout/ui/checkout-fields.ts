import { requestedLinesOf, type CartLine } from '#features/cart/cart-lines.ts';
import { orderFormSchema, type OrderRequest } from '#features/orders/contracts.ts';
import * as z from '#lib/zod.ts';
import type { Details } from '../known-details.ts';

type Typed = z.input<typeof orderFormSchema>;

export type CheckoutFields = Omit<Typed, keyof Details> & Details;

/** The form keeps a half-typed address through a change of mind; a pickup order leaves it out. */
export const checkoutFormSchema = z
  .custom<CheckoutFields>()
  .transform((fields): Typed =>
    fields.delivery?.method === 'pickup'
      ? { ...fields, address: undefined, recipient: undefined }
      : fields,
  )
  .pipe(orderFormSchema);

export function requestOf(
  fields: z.output<typeof checkoutFormSchema>,
  cart: readonly CartLine[],
  expectedTotalCents: number,
): OrderRequest {
  return { ...fields, items: requestedLinesOf(cart), expectedTotalCents };
}
