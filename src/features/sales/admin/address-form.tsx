import { useEffect, useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { AddressFields } from '#features/delivery/ui/address-fields.tsx';
import { addressLines } from '#lib/address.ts';
import { addressSchema } from '#lib/fields.ts';
import { Button } from '#ui/button.tsx';
import type { SaleDraft } from '../sale-draft.ts';
import { focusField } from './focus-field.ts';
import { changeDraft } from './use-sale-draft.ts';

type WithAddress = Pick<SaleDraft, 'address'>;

function OpenForm({ address, onTyped }: WithAddress & { onTyped: () => void }): ReactNode {
  const form = useForm<WithAddress>({ defaultValues: { address } });
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback({ values }) {
          onTyped();
          changeDraft({ address: { ...values.address } });
        },
      }),
    [form, onTyped],
  );
  return (
    <FormProvider {...form}>
      <AddressFields />
    </FormProvider>
  );
}

/** An address that is already known takes two lines instead of seven fields. */
export function AddressForm({ address }: WithAddress): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const known = addressSchema.safeParse(address).data;
  if (isOpen || !known) return <OpenForm address={address} onTyped={() => setOpen(true)} />;
  return (
    <div className="flex items-start justify-between gap-2 text-sm">
      <p className="min-w-0 wrap-anywhere whitespace-pre-line">{addressLines(known).join('\n')}</p>
      <Button
        variant="ghost"
        size="sm"
        onClick={() => {
          setOpen(true);
          focusField('address.zipCode');
        }}
      >
        Outro endereço
      </Button>
    </div>
  );
}
