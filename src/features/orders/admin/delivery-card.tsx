import type { ReactNode } from 'react';
import { addressDoubt, handoverLines } from '#features/delivery/delivery-labels.ts';
import { answerTo } from '#lib/api.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { copyText } from '#ui/admin/copy-text.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import type { AdminOrder } from '../admin-contracts.ts';
import { TrackingField } from './note-field.tsx';
import { ordersApi } from './orders-api.ts';

function Tracking({ order }: { order: AdminOrder }): ReactNode {
  const name = order.isPickup ? 'Recado' : 'Rastreio';
  const edit = `Editar ${name.toLowerCase()}`;
  return (
    <div className="mt-4 border-t pt-3">
      <div className="flex items-center justify-between">
        <h3 className="font-bold text-heading">{name}</h3>
        <ActionDialog
          opener={{
            label: edit,
            variant: 'ghost',
            size: 'sm',
            className: '-mr-3 print:hidden',
          }}
          title={edit}
          confirmLabel="Salvar"
          success={{ title: `${name} atualizado` }}
          editing={{ note: order.trackingNote }}
          run={({ note }, { seen }) =>
            answerTo(
              ordersApi[':id'].tracking.$post({ param: { id: order.id }, json: { note, seen } }),
            )
          }
        >
          <TrackingField current={order.trackingNote} isPickup={order.isPickup} />
        </ActionDialog>
      </div>
      <p className="whitespace-pre-line">{order.trackingNote ?? 'Não informado'}</p>
    </div>
  );
}

export function DeliveryCard({ order }: { order: AdminOrder }): ReactNode {
  const { delivery } = order;
  const address = handoverLines(order).join('\n');
  const doubt = addressDoubt(delivery);
  const copy = (
    <Button
      variant="ghost"
      size="sm"
      className="-my-1 -mr-3 print:hidden"
      onClick={() => copyText(address, { title: 'Endereço copiado' })}
    >
      Copiar endereço
    </Button>
  );

  return (
    <Card title={order.address ? 'Entrega' : 'Retirada na loja'} action={order.address && copy}>
      <p className="whitespace-pre-line">{address}</p>
      {delivery?.method === 'delivery' && delivery.zoneName && (
        <p className="mt-2 text-sm text-muted">Zona: {delivery.zoneName}</p>
      )}
      {doubt && (
        <Alert variant="warning" title="Confira o endereço" className="mt-3">
          {doubt}
        </Alert>
      )}
      {order.notes && (
        <div className="mt-4 rounded-lg bg-warning-soft p-3">
          <h3 className="text-sm font-bold text-warning">Observações do cliente</h3>
          <p className="whitespace-pre-line">{order.notes}</p>
        </div>
      )}
      {(order.status === 'shipped' || order.status === 'delivered') && <Tracking order={order} />}
    </Card>
  );
}
