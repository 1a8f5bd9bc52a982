import { addressFieldsOf } from '#features/account/address-fields.ts';
import type { Viewer } from '#features/auth/contracts.ts';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { rememberedMethod, rememberedZipCode } from '#features/delivery/ui/remembered.ts';
import { orderFormSchema } from '#features/orders/contracts.ts';
import { formatZipCode } from '#lib/address.ts';
import { periods } from '#lib/delivery.ts';
import { formatDocument } from '#lib/document.ts';
import type { addressSchema } from '#lib/fields.ts';
import { formatPhone } from '#lib/phone.ts';
import * as z from '#lib/zod.ts';
import { readStored, writeStored } from '#ui/browser-storage.ts';

const STORAGE_KEY = 'checkout_form';

export type CheckoutFields = z.input<typeof orderFormSchema> & {
  address: z.input<typeof addressSchema>;
};

/** The form keeps a half-typed address through a change of mind; a pickup order leaves it out. */
export const checkoutFormSchema = z
  .custom<CheckoutFields>()
  .transform((fields): z.input<typeof orderFormSchema> =>
    fields.delivery?.method === 'pickup' ? { ...fields, address: undefined } : fields,
  )
  .pipe(orderFormSchema);

const text = z.string().catch('');
const draftSchema = z.object({
  userId: z.string(),
  fields: z.object({
    customer: z.object({ name: text, email: text, phone: text, document: text }),
    address: z.object({
      zipCode: text,
      street: text,
      number: text,
      complement: text,
      neighborhood: text,
      city: text,
      state: text,
    }),
    delivery: z
      .object({ day: text, period: z.enum([...periods, '']).catch(''), landmark: text })
      .optional(),
    notes: text,
  }),
});

/** The form outlives a reload, a new login and the trip to the payment page, within this tab. */
export function saveDraft(viewer: Viewer, fields: CheckoutFields): void {
  writeStored('sessionStorage', STORAGE_KEY, { userId: viewer.id, fields });
}

export function forgetDraft(): void {
  writeStored('sessionStorage', STORAGE_KEY, null);
}

/** Someone else's draft is not shown: builders share phones. */
function draftOrBlank(viewer: Viewer): CheckoutFields {
  const draft = draftSchema.safeParse(readStored('sessionStorage', STORAGE_KEY)).data;
  if (draft?.userId === viewer.id) return draft.fields;

  return {
    customer: {
      name: viewer.fullName ?? '',
      email: viewer.email,
      phone: formatPhone(viewer.phone ?? ''),
      document: formatDocument(viewer.documentNumber ?? ''),
    },
    address: addressFieldsOf(),
    notes: '',
  };
}

/** The CEP and the way of receiving that were given last, here or in the cart, decide. */
export function initialFields(viewer: Viewer, modes: DeliveryModes): CheckoutFields {
  const fields = draftOrBlank(viewer);
  const zipCode = modes.hasZones ? formatZipCode(rememberedZipCode()) : '';
  const isElsewhere = zipCode !== '' && zipCode !== fields.address.zipCode;
  return {
    ...fields,
    address: isElsewhere ? { ...addressFieldsOf(), zipCode } : fields.address,
    delivery: {
      day: '',
      period: '',
      landmark: '',
      ...fields.delivery,
      method: rememberedMethod(modes.hasPickup),
    },
  };
}
