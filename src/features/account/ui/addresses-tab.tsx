import { MapPin, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Viewer } from '#features/auth/contracts.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { MOST_ADDRESSES, type SavedAddress } from '../contracts.ts';
import { addAddress, editAddress, fetchAddresses } from './account-api.ts';
import { AddressCard } from './address-card.tsx';
import { AddressForm } from './address-form.tsx';
import { OwnData } from './own-data.tsx';

interface AddressBookProps {
  viewer: Viewer;
  addresses: readonly SavedAddress[];
  reload: () => void;
}

function AddressBook({ viewer, addresses, reload }: AddressBookProps) {
  const [editing, setEditing] = useState<{ saved?: SavedAddress } | null>(null);
  const close = () => setEditing(null);
  const isFull = addresses.length >= MOST_ADDRESSES;

  return (
    <Card
      title="Meus Endereços de Entrega"
      description={
        isFull
          ? `Você atingiu o limite de ${MOST_ADDRESSES} endereços.`
          : 'O endereço padrão já vem preenchido ao finalizar a compra.'
      }
      action={
        <Button disabled={isFull} onClick={() => setEditing({})}>
          <Plus aria-hidden />
          Novo Endereço
        </Button>
      }
    >
      {addresses.length === 0 ? (
        <EmptyState
          icon={MapPin}
          title="Nenhum endereço cadastrado"
          description="Salve o endereço de casa ou da obra para comprar mais rápido."
        />
      ) : (
        <ul className="grid gap-3 md:grid-cols-2">
          {addresses.map((saved) => (
            <AddressCard
              key={saved.id}
              saved={saved}
              onEdit={() => setEditing({ saved })}
              onChanged={reload}
            />
          ))}
        </ul>
      )}
      <Dialog
        wide
        open={editing !== null}
        title={editing?.saved ? 'Editar Endereço' : 'Novo Endereço'}
        onClose={close}
      >
        <AddressForm
          owner={viewer}
          book={{ addAddress, editAddress }}
          saved={editing?.saved}
          onCancel={close}
          onSaved={() => {
            close();
            reload();
          }}
        />
      </Dialog>
    </Card>
  );
}

export function AddressesTab({ viewer }: { viewer: Viewer }): ReactNode {
  return (
    <OwnData load={fetchAddresses}>
      {(addresses, reload) => <AddressBook viewer={viewer} addresses={addresses} reload={reload} />}
    </OwnData>
  );
}
