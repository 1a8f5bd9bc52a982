import { useState, type ReactNode } from 'react';
import { messageOf } from '#lib/api.ts';
import { formatDate, formatDateTime, formatDay } from '#lib/dates.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { TextArea } from '#ui/field.tsx';
import { MOST_REASON_CHARACTERS, type OrderDetail, type Withdrawal } from '../contracts.ts';
import { isPaid } from '../order-status.ts';
import { lastDayToWithdraw } from '../withdrawal-period.ts';
import { withdrawFromOrder } from './orders-api.ts';

function Progress({ requestedAt, closedAt, answer }: Withdrawal): ReactNode {
  return closedAt ? (
    <Alert title={`A loja encerrou sua solicitação em ${formatDate(closedAt)}`}>{answer}</Alert>
  ) : (
    <Alert variant="success" title="Recebemos sua solicitação de desistência">
      Registrada em {formatDateTime(requestedAt)}. A loja responde em até 5 dias para combinar a
      devolução dos produtos e do valor pago.
    </Alert>
  );
}

function RequestForm({
  orderId,
  onSent,
}: {
  orderId: string;
  onSent: (order: OrderDetail) => void;
}) {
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

/** The button stays after the seven days: only the shop may judge a late request. */
export function WithdrawalCard({ order: loaded }: { order: OrderDetail }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const [answered, setAnswered] = useState<OrderDetail | null>(null);
  const { id, withdrawal, deliveredAt, paymentStatus, status } = answered ?? loaded;
  const isOpen = withdrawal !== null && withdrawal.closedAt === null;
  const mayAsk = isPaid(paymentStatus) && status !== 'cancelled' && !isOpen;
  if (!mayAsk && !withdrawal) return null;

  const deadline = deliveredAt ? `, ou seja, até ${formatDay(lastDayToWithdraw(deliveredAt))}` : '';
  return (
    <Card title="Desistência">
      <div className="space-y-3">
        {withdrawal && <Progress {...withdrawal} />}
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
          onSent={(order) => {
            setAnswered(order);
            setAsking(false);
          }}
        />
      </Dialog>
    </Card>
  );
}
