import { addressFieldsOf } from '#features/account/address-fields.ts';
import type { Viewer } from '#features/auth/contracts.ts';
import type { orderFormSchema } from '#features/orders/contracts.ts';
import { formatDocument } from '#lib/document.ts';
import { formatPhone } from '#lib/phone.ts';
import { z } from '#lib/zod.ts';
import { readStored, writeStored } from '#ui/browser-storage.ts';

const STORAGE_KEY = 'checkout_form';

export type CheckoutFields = z.input<typeof orderFormSchema>;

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
export function initialFields(viewer: Viewer): CheckoutFields {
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
