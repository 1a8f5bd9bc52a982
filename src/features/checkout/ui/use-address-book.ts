import { useEffect, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { addressFieldsOf } from '#features/account/address-fields.ts';
import {
  LONGEST_LABEL,
  MOST_ADDRESSES,
  savedAddressSchema,
  type SavedAddress,
} from '#features/account/contracts.ts';
import { addAddress } from '#features/account/ui/account-api.ts';
import type { OrderRequest } from '#features/orders/contracts.ts';
import { ApiError, messageOf } from '#lib/api.ts';
import { randomKey } from '#lib/random-key.ts';
import { digitsOf } from '#lib/text.ts';
import { toast } from '#ui/toast.ts';
import type { Shopper } from '../known-details.ts';
import { findSaved, recipientOf } from '../saved-address.ts';
import type { CheckoutFields } from './checkout-fields.ts';

type Form = Pick<
  UseFormReturn<CheckoutFields>,
  'getValues' | 'setValue' | 'clearErrors' | 'subscribe'
>;

export interface AddressBook {
  addresses: readonly SavedAddress[];
  /** With none, clears the fields for a new address. */
  choose: (saved?: SavedAddress) => void;
  hasRoom: boolean;
  wantsToSave: boolean;
  setWantsToSave: (wants: boolean) => void;
  /** Never throws: the order matters more. */
  saveIfWanted: (fields: Pick<OrderRequest, 'customer' | 'address' | 'recipient'>) => Promise<void>;
}

export function useAddressBook(form: Form, { viewer, addresses }: Shopper): AddressBook {
  const [wantsToSave, setWantsToSave] = useState(false);
  // One key to an address, so that finishing again after a lost answer does not save it twice.
  const [keys] = useState(() => new Map<string, string>());

  function choose(saved?: SavedAddress) {
    form.setValue('address', addressFieldsOf(saved?.address));
    form.setValue('recipient', saved ? recipientOf(saved, form.getValues('customer')) : '');
    form.setValue('delivery.landmark', '');
    form.clearErrors('address');
  }

  // Whom a saved address names does not follow the order to another CEP.
  useEffect(
    () =>
      form.subscribe({
        name: 'address.zipCode',
        exact: true,
        formState: { values: true },
        callback({ values: { customer, address, recipient } }) {
          const naming = addresses.filter((saved) => recipientOf(saved, customer) === recipient);
          const isThere = naming.some(
            (saved) => saved.address.zipCode === digitsOf(address.zipCode),
          );
          if (recipient && naming.length > 0 && !isThere) form.setValue('recipient', '');
        },
      }),
    [form, addresses],
  );

  const saveIfWanted: AddressBook['saveIfWanted'] = async ({ customer, address, recipient }) => {
    if (!address || !wantsToSave || findSaved(addresses, address)) return;
    const label = `${address.street}, ${address.number}`.slice(0, LONGEST_LABEL);
    const recipientName = savedAddressSchema.shape.recipientName.safeParse(recipient).data;
    const place = JSON.stringify(address);
    const key = keys.get(place) ?? randomKey();
    keys.set(place, key);
    try {
      const entry = { label, recipientName: recipientName ?? customer.name, phone: customer.phone };
      await addAddress({ ...entry, address, isDefault: false }, key);
      setWantsToSave(false);
    } catch (error) {
      // An expired session is reported by the order that is being sent alongside.
      if (error instanceof ApiError && error.status === 401) return;
      // An earlier try saved it, under another name or phone.
      if (error instanceof ApiError && error.code === 'KEY_REUSED') return setWantsToSave(false);
      toast({
        title: 'Erro ao salvar endereço',
        description: messageOf(error),
        variant: 'destructive',
      });
    }
  };

  const hasRoom = viewer !== null && addresses.length < MOST_ADDRESSES;
  return { addresses, hasRoom, choose, wantsToSave, setWantsToSave, saveIfWanted };
}
