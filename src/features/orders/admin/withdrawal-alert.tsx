import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { formatDateTime } from '#lib/dates.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Alert } from '#ui/alert.tsx';
import { TextArea } from '#ui/field.tsx';
import { MOST_NOTE_CHARACTERS } from '../admin-contracts.ts';
import type { OrderDetail } from '../contracts.ts';
import { withdrawalTiming } from '../withdrawal-period.ts';
import { ordersApi } from './orders-api.ts';

export function WithdrawalAlert({ order }: { order: OrderDetail }): ReactNode {
  const { id, withdrawal, deliveredAt } = order;
  if (!withdrawal || withdrawal.closedAt) return null;
  return (
    <Alert
      variant="warning"
      title={`O cliente pediu para desistir em ${formatDateTime(withdrawal.requestedAt)}`}
    >
      <p>{withdrawalTiming(withdrawal.requestedAt, deliveredAt)}</p>
      {withdrawal.reason && <p className="mt-1 whitespace-pre-line italic">{withdrawal.reason}</p>}
      <p className="mt-1">
        Responda em até 5 dias. Dentro do prazo, a loja devolve tudo o que foi pago, com o frete, e
        paga a devolução.
      </p>
      <ActionDialog
        opener={{
          label: 'Encerrar solicitação',
          variant: 'outline',
          size: 'sm',
          className: 'mt-2',
        }}
        title="Encerrar a solicitação de desistência?"
        description="Encerrar não devolve dinheiro nem altera o estoque: registre no pedido a devolução dos itens e, depois, o reembolso."
        confirmLabel="Encerrar"
        success={{ title: 'Solicitação encerrada' }}
        run={({ answer }) =>
          answerTo(ordersApi[':id']['close-withdrawal'].$post({ param: { id }, json: { answer } }))
        }
      >
        <TextArea
          name="answer"
          label="Resposta (opcional)"
          hint="O cliente vê este texto na página do pedido e o recebe por e-mail."
          rows={3}
          maxLength={MOST_NOTE_CHARACTERS}
        />
      </ActionDialog>
    </Alert>
  );
}
