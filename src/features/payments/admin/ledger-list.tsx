import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { answerTo } from '#lib/api.ts';
import { formatDateTime } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import type { EntryKind } from '#server/schema/ledger.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { useCan } from '#ui/admin/use-can.ts';
import { Badge } from '#ui/badge.tsx';
import { entryTitle } from '../entry-titles.ts';
import type { LedgerLine } from '../ledger-views.ts';
import { paymentMethodLabel } from '../payment-methods.ts';
import { ReasonField } from './money-fields.tsx';
import { paymentsApi } from './payments-api.ts';

/** Only these change what the shop has in hand, so only their amounts carry a sign. */
const directions: Partial<Record<EntryKind, number>> = { payment: 1, accepted: 1, refund: -1 };

const resolutionLabels = { accepted: 'Aceito', refunded: 'Devolvido' };

interface EntryProps {
  order: AdminOrder;
  entry: LedgerLine;
}

function ReverseButton({ order, entry }: EntryProps): ReactNode {
  const name = `${entryTitle(entry).toLowerCase()} de ${formatMoney(entry.amountCents)}`;
  return (
    <ActionDialog
      opener={{ label: 'Desfazer', variant: 'ghost', size: 'sm', className: '-mr-2 print:hidden' }}
      title={`Desfazer ${name}?`}
      description="Só para um lançamento feito por engano. Ele continua no extrato, riscado, o saldo é refeito e o cliente é avisado. Se o dinheiro voltou de verdade, registre um reembolso."
      confirmLabel="Desfazer lançamento"
      destructive
      success={{ title: 'Lançamento desfeito' }}
      run={({ reason = '' }) =>
        answerTo(
          paymentsApi[':id'].reverse.$post({
            param: { id: order.id },
            json: { entryId: entry.id, reason },
          }),
        )
      }
    >
      <ReasonField />
    </ActionDialog>
  );
}

function Entry({ order, entry }: EntryProps): ReactNode {
  const { kind, method, installments, transactionNsu, isReversed } = entry;
  const mayReverse = useCan('money.refund');
  const resolution = order.payments.find(({ id }) => id === entry.id)?.resolution;
  const movedCents = (directions[kind] ?? 0) * entry.amountCents;
  const facts = [
    method && paymentMethodLabel(method) + ((installments ?? 1) > 1 ? ` em ${installments}x` : ''),
    formatDateTime(entry.createdAt),
    transactionNsu ? `Transação InfinitePay ${transactionNsu}` : entry.actor,
  ];
  return (
    <li className="rounded-lg bg-page px-3 py-2 text-sm">
      <p className="flex items-center gap-2 font-semibold">
        <span className={clsx(isReversed && 'line-through')}>{entryTitle(entry)}</span>
        {isReversed && <Badge variant="outline">Desfeito</Badge>}
        {entry.flag && (
          <Badge variant={resolution ? 'outline' : 'warning'}>
            {resolution ? resolutionLabels[resolution] : 'A revisar'}
          </Badge>
        )}
        <span
          className={clsx(
            'ml-auto whitespace-nowrap tabular-nums',
            isReversed && 'line-through',
            movedCents === 0 && 'font-normal text-muted',
          )}
        >
          {movedCents !== 0 && (movedCents > 0 ? '+ ' : '− ')}
          {formatMoney(entry.aboutCents)}
        </span>
      </p>
      <div className="flex items-start justify-between gap-2">
        <div className="min-w-0 wrap-anywhere">
          <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
          {entry.note && <p className="whitespace-pre-line">{entry.note}</p>}
        </div>
        {mayReverse && entry.isReversible && <ReverseButton order={order} entry={entry} />}
      </div>
    </li>
  );
}

export function LedgerList({ order }: { order: AdminOrder }): ReactNode {
  return (
    <ol aria-label="Extrato do pedido" className="mt-3 space-y-2 empty:hidden">
      {order.ledger.map((entry) => (
        <Entry key={entry.id} order={order} entry={entry} />
      ))}
    </ol>
  );
}
