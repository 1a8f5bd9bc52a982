import { useState, type ReactNode } from 'react';
import {
  QuantityFields,
  slipLinesIn,
  type TypedQuantities,
} from '#features/orders/admin/slip-fields.tsx';
import { formatQuantity } from '#lib/quantity.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import type { BoardLoad, BoardStop } from '../admin-contracts.ts';
import { plannedStopsOf, replan } from './dispatch-api.ts';

function PartFields({ stop: { order, items } }: { stop: BoardStop }): ReactNode {
  const [typed, setTyped] = useState<TypedQuantities>(() =>
    Object.fromEntries(items.map(({ id, quantity }) => [id, formatQuantity(quantity)])),
  );
  return <QuantityFields order={order} kind="handover" typed={typed} onType={setTyped} />;
}

/** For an order that is more than one trip carries. */
export function PartButton({ load, stop }: { load: BoardLoad; stop: BoardStop }): ReactNode {
  return (
    <ActionDialog
      opener={{ label: stop.part ? 'Mudar a parte' : 'Levar parte', variant: 'ghost', size: 'sm' }}
      title="O que vai nesta carga?"
      description="O resto continua reservado, e volta ao quadro quando esta carga sair."
      confirmLabel="Salvar"
      run={(typed) =>
        replan(load, {
          stops: plannedStopsOf(load).map((each) =>
            each.orderId === stop.order.id
              ? { ...each, part: slipLinesIn(stop.order, typed) }
              : each,
          ),
        })
      }
    >
      <PartFields stop={stop} />
    </ActionDialog>
  );
}
