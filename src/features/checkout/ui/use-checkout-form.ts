import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect, useRef, useState } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { addressFieldsOf } from '#features/account/address-fields.ts';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import {
  freshZipCode,
  rememberedMethod,
  rememberedZipCode,
} from '#features/delivery/ui/remembered.ts';
import { formatZipCode } from '#lib/address.ts';
import { digitsOf } from '#lib/text.ts';
import { knownDetails, withNews, type Details, type Shopper } from '../known-details.ts';
import { recipientOf } from '../saved-address.ts';
import { checkoutSchemaFor, type CheckoutFields, type ValidFields } from './checkout-fields.ts';
import { draftOrKnown, saveDraft } from './draft.ts';

/** A CEP just typed in the cart moves the address. One from another day only fills a blank. */
function destinationFor({ customer, address }: Details, shopper: Shopper): Partial<Details> {
  const zipCode = address.zipCode ? freshZipCode() : rememberedZipCode();
  if (!zipCode || zipCode === digitsOf(address.zipCode)) return {};
  const saved = shopper.addresses.find((entry) => entry.address.zipCode === zipCode);
  return {
    address: { ...addressFieldsOf(saved?.address), zipCode: formatZipCode(zipCode) },
    recipient: saved ? recipientOf(saved, customer) : '',
  };
}

function initialFields(shopper: Shopper, modes: DeliveryModes): CheckoutFields {
  const fields = draftOrKnown(shopper);
  return {
    ...fields,
    ...(modes.hasZones && destinationFor(fields, shopper)),
    delivery: {
      day: '',
      period: '',
      landmark: '',
      ...fields.delivery,
      method: rememberedMethod(modes.hasPickup),
    },
  };
}

type Form = UseFormReturn<CheckoutFields, unknown, ValidFields>;

/** Starts from what the shop knows, follows the account as it changes, and keeps a draft. */
export function useCheckoutForm(shopper: Shopper, modes: DeliveryModes): Form {
  const [defaultValues] = useState(() => initialFields(shopper, modes));
  const form = useForm({ resolver: zodResolver(checkoutSchemaFor(shopper)), defaultValues });
  const lastSeen = useRef(shopper);

  useEffect(() => {
    if (lastSeen.current !== shopper) {
      const before = knownDetails(lastSeen.current);
      const details = withNews(form.getValues(), before, knownDetails(shopper));
      form.setValue('customer', details.customer);
      form.setValue('address', details.address);
      form.setValue('recipient', details.recipient);
      lastSeen.current = shopper;
    }
    saveDraft(shopper, form.getValues());
    return form.subscribe({
      formState: { values: true },
      callback: ({ values }) => saveDraft(shopper, values),
    });
  }, [form, shopper]);

  return form;
}
