import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import type { AdminOrder } from '../admin-contracts.ts';
import { PrivateNoteField } from './note-field.tsx';
import { ordersApi } from './orders-api.ts';
import { SlipFields, slipLinesIn, type TypedQuantities } from './slip-fields.tsx';

function HandoverFields({ order }: { order: AdminOrder }): ReactNode {
  const [typed, setTyped] = useState<TypedQuantities>({});
  return <SlipFields order={order} kind="handover" typed={typed} onType={setTyped} />;
}

export function HandOverButton({ order }: { order: AdminOrder }): ReactNode {
  return (
    <ActionDialog
      opener={{ label: 'Entregar parte', variant: 'outline' }}
      title="O que sai agora?"
      description="Estes itens saem do estoque e ganham uma folha só deles. O resto continua reservado, e a última parte conclui o pedido. Não é possível desfazer."
      confirmLabel="Registrar saída"
      success={{ title: 'Saída registrada' }}
      run={({ key = '', version, note, ...typed }) =>
        answerTo(
          ordersApi[':id'].handovers.$post({
            param: { id: order.id },
            header: { 'idempotency-key': key },
            json: { version: Number(version), lines: slipLinesIn(order, typed), note },
          }),
        )
      }
    >
      <HandoverFields order={order} />
      <PrivateNoteField />
    </ActionDialog>
  );
}
