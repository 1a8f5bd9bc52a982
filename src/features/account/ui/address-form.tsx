import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import type { Viewer } from '#features/auth/contracts.ts';
import { AddressFields } from '#features/delivery/ui/address-fields.tsx';
import { formatPhone } from '#lib/phone.ts';
import { RefusalAlert } from '#ui/admin/refusal-alert.tsx';
import { conflictIn } from '#ui/admin/refusals.ts';
import { useSubmission } from '#ui/admin/use-submission.ts';
import { Button } from '#ui/button.tsx';
import { Checkbox, TextField } from '#ui/field.tsx';
import { toast } from '#ui/toast.ts';
import { addressFieldsOf } from '../address-fields.ts';
import { savedAddressSchema, type AddressEntry, type SavedAddress } from '../contracts.ts';
import { reportFailure } from './report-failure.ts';

/** Where the address goes: the viewer's own book, or a customer's that staff keep. */
export interface AddressBookApi {
  addAddress: (entry: AddressEntry, key: string) => Promise<unknown>;
  editAddress: (id: string, entry: AddressEntry) => Promise<unknown>;
}

interface AddressFormProps {
  owner: Pick<Viewer, 'fullName' | 'phone'>;
  book: AddressBookApi;
  /** Left out for a new address. */
  saved?: SavedAddress | undefined;
  onSaved: () => void;
  onCancel: () => void;
}

export function AddressForm({
  owner,
  book,
  saved,
  onSaved,
  onCancel,
}: AddressFormProps): ReactNode {
  const form = useForm({
    resolver: zodResolver(savedAddressSchema),
    defaultValues: {
      label: saved?.label ?? '',
      recipientName: saved?.recipientName ?? owner.fullName ?? '',
      phone: formatPhone(saved?.phone ?? owner.phone ?? ''),
      address: addressFieldsOf(saved?.address),
      isDefault: saved?.isDefault ?? false,
    },
  });
  const { errors, isSubmitting } = form.formState;
  const { send } = useSubmission(saved);
  const [conflict, setConflict] = useState<unknown>();

  async function save(entry: AddressEntry) {
    try {
      await send(({ key, seen }) =>
        saved ? book.editAddress(saved.id, { ...entry, seen }) : book.addAddress(entry, key),
      );
      toast({ title: saved ? 'Endereço atualizado' : 'Endereço salvo' });
      onSaved();
    } catch (error) {
      if (conflictIn(error)) setConflict(error);
      else reportFailure(saved ? 'Erro ao atualizar endereço' : 'Erro ao salvar endereço', error);
    }
  }

  function field(name: 'label' | 'recipientName' | 'phone') {
    return { error: errors[name]?.message, ...form.register(name) };
  }

  return (
    <FormProvider {...form}>
      <form noValidate onSubmit={form.handleSubmit(save)} className="space-y-4">
        <TextField
          label="Identificação"
          placeholder="Casa, obra, depósito..."
          {...field('label')}
        />
        <div className="grid gap-x-3 gap-y-4 sm:grid-cols-2">
          <TextField label="Nome do destinatário" autoComplete="name" {...field('recipientName')} />
          <TextField
            label="Telefone"
            type="tel"
            autoComplete="tel"
            placeholder="(00) 00000-0000"
            {...field('phone')}
          />
        </div>
        <AddressFields />
        {!saved?.isDefault && (
          <Checkbox label="Usar como endereço padrão" {...form.register('isDefault')} />
        )}
        <RefusalAlert error={conflict} />
        <div className="flex flex-wrap justify-end gap-3 pt-1">
          <Button variant="outline" onClick={onCancel}>
            Cancelar
          </Button>
          <Button type="submit" busy={isSubmitting}>
            Salvar
          </Button>
        </div>
      </form>
    </FormProvider>
  );
}
