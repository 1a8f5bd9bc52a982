import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { AddressFields } from '#features/delivery/ui/address-fields.tsx';
import { Checkbox, Select } from '#ui/field.tsx';
import { findSaved } from '../saved-address.ts';
import type { CheckoutFields } from './checkout-fields.ts';
import type { AddressBook } from './use-address-book.ts';

/** The selector follows the fields: editing a saved address makes it a new one. */
export function DeliveryAddress({ book }: { book: AddressBook }): ReactNode {
  const { addresses, choose, wantsToSave, setWantsToSave } = book;
  const chosen = findSaved(addresses, useWatch<CheckoutFields, 'address'>({ name: 'address' }));

  return (
    <div className="space-y-4">
      {addresses.length > 0 && (
        <Select
          label="Endereços salvos"
          value={chosen?.id ?? ''}
          onChange={({ target }) => choose(addresses.find(({ id }) => id === target.value))}
        >
          {addresses.map(({ id, label, isDefault }) => (
            <option key={id} value={id}>
              {isDefault ? `${label} (padrão)` : label}
            </option>
          ))}
          <option value="">Novo endereço</option>
        </Select>
      )}
      <AddressFields />
      {!chosen && book.hasRoom && (
        <Checkbox
          label="Salvar este endereço para as próximas compras"
          checked={wantsToSave}
          onChange={({ target }) => setWantsToSave(target.checked)}
        />
      )}
    </div>
  );
}
