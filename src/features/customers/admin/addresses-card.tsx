import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { SavedAddress } from '#features/account/contracts.ts';
import { AddressForm, type AddressBookApi } from '#features/account/ui/address-form.tsx';
import { addressLines } from '#lib/address.ts';
import { answerTo } from '#lib/api.ts';
import { keyed } from '#lib/random-key.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Dialog } from '#ui/dialog.tsx';
import type { CustomerDetail } from '../admin-contracts.ts';
import { addressesApi } from './customers-api.ts';

function savedAddressOf(row: CustomerDetail['addresses'][number]): SavedAddress {
  const { id, label, recipientName, phone, isDefault } = row;
  const { zipCode, street, number, complement, neighborhood, city, state } = row;
  const address = { zipCode, street, number, complement, neighborhood, city, state };
  return { id, label, recipientName, phone, isDefault, address };
}

function bookOf(id: string): AddressBookApi & { removeAddress: (id: string) => Promise<unknown> } {
  const one = addressesApi[':addressId'];
  const at = (addressId: string) => ({ param: { id, addressId } });
  return {
    addAddress: (json, key) => answerTo(addressesApi.$post({ param: { id }, json }, keyed(key))),
    editAddress: (addressId, json) => answerTo(one.$put({ ...at(addressId), json })),
    removeAddress: (addressId) => answerTo(one.$delete(at(addressId))),
  };
}

export function AddressesCard({ customer }: { customer: CustomerDetail }): ReactNode {
  const queryClient = useQueryClient();
  const [editing, setEditing] = useState<{ saved?: SavedAddress } | null>(null);
  const close = (): void => setEditing(null);
  const book = bookOf(customer.id);
  const add = (
    <Button variant="outline" size="sm" onClick={() => setEditing({})}>
      Novo endereço
    </Button>
  );

  return (
    <Card title="Endereços" action={add}>
      {customer.addresses.length === 0 && <p className="text-sm">Nenhum endereço.</p>}
      {customer.addresses.map(savedAddressOf).map((saved) => (
        <div key={saved.id} className="mt-3 text-sm">
          <div className="flex flex-wrap items-center gap-2">
            <h3 className="font-bold text-heading">{saved.label}</h3>
            {saved.isDefault && <Badge variant="secondary">Padrão</Badge>}
          </div>
          <p className="whitespace-pre-line">{addressLines(saved.address).join('\n')}</p>
          <div className="-ml-3 flex">
            <Button variant="ghost" size="sm" onClick={() => setEditing({ saved })}>
              Editar
            </Button>
            <ActionDialog
              opener={{ label: 'Excluir', variant: 'ghost', size: 'sm', className: 'text-danger!' }}
              title={`Excluir o endereço ${saved.label}?`}
              description="Os pedidos já feitos não mudam."
              confirmLabel="Excluir endereço"
              destructive
              success={{ title: 'Endereço excluído' }}
              run={() => book.removeAddress(saved.id)}
            />
          </div>
        </div>
      ))}
      <Dialog
        wide
        open={editing !== null}
        title={editing?.saved ? 'Editar endereço' : 'Novo endereço'}
        onClose={close}
      >
        <AddressForm
          owner={customer}
          book={book}
          saved={editing?.saved}
          onCancel={close}
          onSaved={() => {
            close();
            void queryClient.invalidateQueries();
          }}
        />
      </Dialog>
    </Card>
  );
}
