import { useEffect, useEffectEvent, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { addressFieldsOf } from '#features/account/address-fields.ts';
import { LONGEST_LABEL, type SavedAddress } from '#features/account/contracts.ts';
import { addAddress, fetchAddresses } from '#features/account/ui/account-api.ts';
import type { OrderRequest } from '#features/orders/contracts.ts';
import { ApiError, messageOf } from '#lib/api.ts';
import { formatPhone } from '#lib/phone.ts';
import { digitsOf } from '#lib/text.ts';
import { toast } from '#ui/toast.ts';
import { findSaved, notesWithRecipient } from '../saved-address.ts';
import type { CheckoutFields } from './draft.ts';

type Form = Pick<UseFormReturn<CheckoutFields>, 'getValues' | 'setValue' | 'clearErrors'>;

export interface AddressBook {
  addresses: readonly SavedAddress[];
  /** With none, clears the fields for a new address. */
  choose: (saved?: SavedAddress) => void;
  wantsToSave: boolean;
  setWantsToSave: (wants: boolean) => void;
  /** Never throws: the order matters more. */
  saveIfWanted: (fields: Pick<OrderRequest, 'customer' | 'address'>) => Promise<void>;
}

export function useAddressBook(form: Form): AddressBook {
  const [addresses, setAddresses] = useState<SavedAddress[]>([]);
  const [wantsToSave, setWantsToSave] = useState(false);

  function choose(saved?: SavedAddress) {
    const { customer, notes } = form.getValues();
    form.setValue('address', addressFieldsOf(saved?.address));
    form.setValue('notes', notesWithRecipient(notes ?? '', customer.name, saved));
    if (saved && !customer.phone) form.setValue('customer.phone', formatPhone(saved.phone));
    form.clearErrors('address');
  }

  const onLoaded = useEffectEvent((loaded: SavedAddress[]) => {
    setAddresses(loaded);
    // A draft, or whatever was typed while the list was on its way, wins over the default.
    const isBlank = Object.values(form.getValues('address')).every((field) => !field);
    const { zipCode, number } = form.getValues('address');
    const atCartZipCode = loaded.find(({ address }) => address.zipCode === digitsOf(zipCode));
    const saved = isBlank ? loaded[0] : !number && atCartZipCode;
    if (saved) choose(saved);
  });
  useEffect(() => {
    // Without the list, the address can still be typed.
    fetchAddresses().then(
      (loaded) => onLoaded(loaded),
      () => {},
    );
  }, []);

  const saveIfWanted: AddressBook['saveIfWanted'] = async ({ customer, address }) => {
    if (!address || !wantsToSave || findSaved(addresses, address)) return;
    const label = `${address.street}, ${address.number}`.slice(0, LONGEST_LABEL);
    const { name: recipientName, phone } = customer;
    try {
      setAddresses(await addAddress({ label, recipientName, phone, address, isDefault: false }));
    } catch (error) {
      // An expired session is reported by the order that is being sent alongside.
      if (error instanceof ApiError && error.status === 401) return;
      toast({
        title: 'Erro ao salvar endereço',
        description: messageOf(error),
        variant: 'destructive',
      });
    }
  };

  return { addresses, choose, wantsToSave, setWantsToSave, saveIfWanted };
}
