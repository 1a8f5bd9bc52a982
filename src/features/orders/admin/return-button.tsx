import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import { addQuantities } from '#lib/quantity.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Checkbox } from '#ui/field.tsx';
import type { AdminOrder } from '../admin-contracts.ts';
import { returnedCentsOf } from '../returns.ts';
import { AdjustmentQuestion } from './adjustment-question.tsx';
import { PrivateNoteField } from './note-field.tsx';
import { ordersApi } from './orders-api.ts';
import { SlipFields, slipLinesIn, type TypedQuantities } from './slip-fields.tsx';

function worthOfTyped(order: AdminOrder, typed: TypedQuantities): number {
  const lines = slipLinesIn(order, typed);
  const after = order.items.map((item) => {
    const more = lines.find(({ lineId }) => lineId === item.id)?.quantity || 0;
    return { ...item, returned: Math.min(item.handedOver, addQuantities(item.returned, more)) };
  });
  return returnedCentsOf(after) - order.returnedCents;
}

function ReturnFields({ order }: { order: AdminOrder }): ReactNode {
  const [typed, setTyped] = useState<TypedQuantities>({});
  const [answer, setAnswer] = useState<boolean | null>(null);
  return (
    <>
      <SlipFields order={order} kind="return" typed={typed} onType={setTyped} />
      <output className="flex justify-between gap-3 font-bold text-heading">
        Valor dos itens <span>{formatMoney(worthOfTyped(order, typed))}</span>
      </output>
      <Checkbox
        name="restock"
        label="Voltam ao estoque"
        hint="Desmarque se não podem ser vendidos de novo."
        defaultChecked
      />
      <AdjustmentQuestion order={order} answer={answer} onAnswer={setAnswer} />
    </>
  );
}

export function ReturnButton({ order }: { order: AdminOrder }): ReactNode {
  const money =
    order.status === 'cancelled'
      ? ''
      : 'O valor deles sai da conta. Se já foi pago, devolva o dinheiro e registre o reembolso. ';
  return (
    <ActionDialog
      opener={{ label: 'Devolução de itens', variant: 'outline' }}
      title="Quais itens voltaram?"
      description={`${money}Não é possível desfazer.`}
      confirmLabel="Registrar devolução"
      success={{ title: 'Devolução registrada' }}
      run={({ key = '', version, note, restock, adjustment, ...typed }) =>
        answerTo(
          ordersApi[':id'].returns.$post({
            param: { id: order.id },
            header: { 'idempotency-key': key },
            json: {
              version: Number(version),
              lines: slipLinesIn(order, typed),
              restock: restock !== undefined,
              replacesAdjustment: adjustment !== 'no',
              note,
            },
          }),
        )
      }
    >
      <ReturnFields order={order} />
      <PrivateNoteField label="Motivo (opcional)" />
    </ActionDialog>
  );
}
