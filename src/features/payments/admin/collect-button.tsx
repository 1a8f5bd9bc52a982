import { useState, type ReactNode } from 'react';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { ordersApi } from '#features/orders/admin/orders-api.ts';
import { answerTo } from '#lib/api.ts';
import { formatAmount, formatMoney } from '#lib/money.ts';
import { randomKey } from '#lib/random-key.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { AsOpened } from '#ui/admin/as-opened.tsx';
import { Checkbox } from '#ui/field.tsx';
import { isOwedLater } from '../pay-later.ts';
import { AmountField, chosenMethod, MethodField, typedCents } from './money-fields.tsx';
import { paymentsApi, transactionsApi } from './payments-api.ts';

function whatRemains(leftCents: number): string {
  if (leftCents > 0) return `Ainda faltarão ${formatMoney(leftCents)}.`;
  if (leftCents < 0)
    return `Ficam ${formatMoney(-leftCents)} a devolver. Se já deu o troco, desconte-o.`;
  return leftCents === 0
    ? 'Quita o pedido. Se recebeu só uma parte, mude o valor.'
    : 'Escreva como 150,00.';
}

/** Mounted with the dialog, so that each opening gets a key of its own. */
function CollectFields({ order }: { order: AdminOrder }): ReactNode {
  const { balanceCents, status, isPickup, changeForCents } = order;
  const [typed, setTyped] = useState(formatAmount(balanceCents));
  return (
    <>
      <AsOpened name="key" value={randomKey()} />
      <AsOpened name="owed" value={balanceCents} />
      <AmountField
        label="Valor recebido (R$)"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        hint={whatRemains(balanceCents - typedCents(typed))}
      />
      <MethodField
        label="Como o cliente pagou"
        defaultValue={changeForCents ? 'cash' : undefined}
      />
      {status !== 'delivered' && (
        <Checkbox
          name="handsOver"
          label={`Marcar também como ${isPickup ? 'retirado' : 'entregue'}`}
          defaultChecked={status === 'shipped' && order.terms === 'on_delivery'}
        />
      )}
    </>
  );
}

/** Both calls may be repeated, so trying again after a failure halfway takes the money once. */
async function collect(id: string, fields: Record<string, string | undefined>): Promise<void> {
  const { key = '', owed, amount, method, handsOver } = fields;
  const param = { id };
  const money = { method: chosenMethod(method) ?? 'cash', amountCents: typedCents(amount) };
  // Confirming refuses a balance that someone else has just received.
  await answerTo(
    money.amountCents === Number(owed)
      ? paymentsApi[':id'].confirm.$post({ param, json: money })
      : transactionsApi[':id'].transactions.$post({
          param,
          header: { 'idempotency-key': key },
          json: { kind: 'payment', ...money },
        }),
  );
  if (handsOver)
    await answerTo(ordersApi[':id'].status.$post({ param, json: { status: 'delivered' } }));
}

/** For an order that is paid later: the money and the hand-over, in one step. */
export function CollectButton({ order }: { order: AdminOrder }): ReactNode {
  if (!isOwedLater(order)) return null;
  return (
    <ActionDialog
      opener={{
        label: `Receber ${formatMoney(order.balanceCents)}`,
        variant: 'secondary',
        className: '@max-xl:w-full',
      }}
      title="Registrar um valor recebido"
      description="Use quando o dinheiro já estiver na sua conta ou no caixa."
      confirmLabel="Registrar"
      success={{ title: 'Pagamento registrado' }}
      run={(fields) => collect(order.id, fields)}
    >
      <CollectFields order={order} />
    </ActionDialog>
  );
}
