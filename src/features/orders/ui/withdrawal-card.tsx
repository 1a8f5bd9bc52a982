import { useState, type ReactNode } from 'react';
import { isOwedLater } from '#features/payments/pay-later.ts';
import { isPaid } from '#features/payments/payment-status.ts';
import { messageOf } from '#lib/api.ts';
import { formatDate, formatDateTime, formatDay } from '#lib/dates.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { TextArea } from '#ui/field.tsx';
import { MOST_REASON_CHARACTERS, type OrderDetail, type Withdrawal } from '../contracts.ts';
import { mayBuyerCancel } from '../may-cancel.ts';
import { lastDayToWithdraw, whatGoesBack } from '../withdrawal-period.ts';
import { withdrawFromOrder } from './orders-api.ts';

function Request({ requestedAt, reason, closedAt, answer }: Withdrawal): ReactNode {
  return (
    <div className="space-y-2 wrap-anywhere whitespace-pre-line">
      <p>
        <b>Solicitada em {formatDateTime(requestedAt)}.</b> {!closedAt && 'Aguardando a loja.'}
        {reason && <span className="block text-muted">{reason}</span>}
      </p>
      {closedAt && (
        <Alert title={`A loja encerrou sua solicitação em ${formatDate(closedAt)}`}>{answer}</Alert>
      )}
    </div>
  );
}

function RequestForm({ orderId, onSent }: { orderId: string; onSent: () => void }) {
  const [reason, setReason] = useState('');
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function send() {
    setSending(true);
    await withdrawFromOrder(orderId, reason).then(onSent, (error) => setProblem(messageOf(error)));
    setSending(false);
  }

  return (
    <div className="space-y-4">
      <TextArea
        label="Mensagem (opcional)"
        hint="Não precisa dar motivo. Se for devolver só alguns itens, diga quais."
        maxLength={MOST_REASON_CHARACTERS}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
      {problem && <Alert variant="destructive">{problem}</Alert>}
      <Button className="w-full" busy={isSending} onClick={send}>
        Enviar solicitação
      </Button>
    </div>
  );
}

interface WithdrawalProps {
  order: OrderDetail;
  onChanged: () => void;
}

/** For the top of the order's page. */
export function OpenWithdrawal({ order }: { order: OrderDetail }): ReactNode {
  const { withdrawal } = order;
  if (!withdrawal || withdrawal.closedAt) return null;
  return (
    <Alert variant="success" title="Recebemos sua solicitação de desistência">
      Registrada em {formatDateTime(withdrawal.requestedAt)}. A loja responde em até 5 dias para
      combinar {whatGoesBack(order)}.
    </Alert>
  );
}

/** The button stays after the seven days: only the shop may judge a late request. */
export function WithdrawalCard({ order, onChanged }: WithdrawalProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { id, withdrawals, deliveredAt, paymentStatus, status } = order;
  const isOpen = withdrawals.some(({ closedAt }) => closedAt === null);
  const isBound = isPaid(paymentStatus) || (isOwedLater(order) && !mayBuyerCancel(order));
  const mayAsk = isBound && status !== 'cancelled' && !isOpen;
  if (!mayAsk && withdrawals.length === 0) return null;

  const deadline = deliveredAt ? `, ou seja, até ${formatDay(lastDayToWithdraw(deliveredAt))}` : '';
  return (
    <Card title="Desistência">
      <div className="space-y-3">
        {withdrawals.map((withdrawal) => (
          <Request key={withdrawal.requestedAt} {...withdrawal} />
        ))}
        {mayAsk && (
          <>
            <p>Você pode desistir da compra em até 7 dias depois de receber{deadline}.</p>
            <Button variant="outline" className="print:hidden" onClick={() => setAsking(true)}>
              Desistir da compra
            </Button>
          </>
        )}
      </div>
      <Dialog open={isAsking} onClose={() => setAsking(false)} title="Desistir da compra?">
        <RequestForm
          orderId={id}
          onSent={() => {
            setAsking(false);
            onChanged();
          }}
        />
      </Dialog>
    </Card>
  );
}
