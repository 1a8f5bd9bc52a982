import { useState, type ReactNode } from 'react';
import { manualMethods, paymentMethodLabel } from '#features/payments/payment-methods.ts';
import { answerTo } from '#lib/api.ts';
import { formatAmount, formatMoney } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { AsOpened } from '#ui/admin/as-opened.tsx';
import { Select, TextField } from '#ui/field.tsx';
import type { BoardStop } from '../admin-contracts.ts';
import { failureLabels } from '../stop-labels.ts';
import { newReportId, reportFrom, type TypedFields } from '../typed-report.ts';
import { loadApi } from './dispatch-api.ts';

function DeliveredFields({ stop }: { stop: BoardStop }): ReactNode {
  const { receivedBy, payments, toCollectCents } = stop;
  return (
    <>
      <TextField
        label="Quem recebeu"
        name="receivedBy"
        required
        maxLength={100}
        defaultValue={receivedBy ?? ''}
      />
      <fieldset className="grid grid-cols-2 items-end gap-3">
        <legend className="mb-2 font-bold">
          O que o motorista recebeu
          {toCollectCents > 0 && `, de ${formatMoney(toCollectCents)}`}
        </legend>
        {manualMethods.map((method) => {
          const paid = payments.find((each) => each.method === method);
          return (
            <TextField
              key={method}
              label={paymentMethodLabel(method)}
              name={method}
              inputMode="decimal"
              placeholder="0,00"
              defaultValue={paid && formatAmount(paid.amountCents)}
            />
          );
        })}
      </fieldset>
    </>
  );
}

function ReportFields({ stop }: { stop: BoardStop }): ReactNode {
  const isUndelivered = stop.state === 'failed' || stop.state === 'cancelled';
  const [result, setResult] = useState(isUndelivered ? (stop.reason ?? 'other') : 'delivered');
  return (
    <>
      <AsOpened name="id" value={newReportId()} />
      <AsOpened name="follows" value={stop.lastReportId ?? ''} />
      <Select
        label="Resultado"
        name="reason"
        value={result}
        onChange={({ target }) => setResult(target.value)}
      >
        <option value="delivered">Entregue</option>
        {Object.entries(failureLabels).map(([reason, label]) => (
          <option key={reason} value={reason}>
            Não entregue: {label}
          </option>
        ))}
      </Select>
      {result === 'delivered' && <DeliveredFields stop={stop} />}
      <TextField label="Observação" name="note" maxLength={500} defaultValue={stop.note ?? ''} />
    </>
  );
}

/** What the driver's page does, for staff: from the paper, or to put a wrong tap right. */
export function ReportButton({ loadId, stop }: { loadId: string; stop: BoardStop }): ReactNode {
  const isOpen = stop.state === 'pending';

  function send({ id = '', follows, ...fields }: TypedFields): Promise<unknown> {
    const outcome = fields.reason === 'delivered' ? 'delivered' : 'failed';
    const report = reportFrom({ id: stop.id, lastReportId: follows || null }, outcome, fields);
    return answerTo(loadApi.reports.$post({ param: { id: loadId }, json: { ...report, id } }));
  }

  return (
    <ActionDialog
      opener={{ label: isOpen ? 'Registrar' : 'Corrigir', variant: 'outline', size: 'sm' }}
      title={`Entrega de ${stop.order.customer.name}`}
      description={
        stop.payments.length > 0
          ? 'Se você mudar um valor, o pagamento registrado é desfeito e vale o que estiver aqui.'
          : 'Se o celular do motorista ainda tem registros por enviar, espere por eles.'
      }
      confirmLabel="Salvar"
      success={{ title: 'Parada registrada' }}
      run={send}
    >
      <ReportFields stop={stop} />
    </ActionDialog>
  );
}
