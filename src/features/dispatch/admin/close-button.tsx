import { useState, type ReactNode } from 'react';
import { MOST_NOTE_CHARACTERS } from '#features/orders/admin-contracts.ts';
import { describeGoods } from '#features/orders/slips.ts';
import { manualMethods, paymentMethodLabel } from '#features/payments/payment-methods.ts';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { formatMoney, optionalCents } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { AsOpened } from '#ui/admin/as-opened.tsx';
import { Alert } from '#ui/alert.tsx';
import { TextArea, TextField } from '#ui/field.tsx';
import type { BoardLoad } from '../admin-contracts.ts';
import { describeDifference } from '../load-labels.ts';
import { pickingListOf } from '../picking-list.ts';
import { takingsOf, type Taking } from '../takings.ts';
import type { TypedFields } from '../typed-report.ts';
import { loadApi } from './dispatch-api.ts';

/** Left blank, so that the money is counted and not just agreed to. */
function CountField({ method, collectedCents }: Taking): ReactNode {
  const [typed, setTyped] = useState('');
  const cents = optionalCents(typed);
  const verdict =
    cents === null || Number.isNaN(cents) ? '' : ` ${describeDifference(collectedCents, cents)}.`;
  return (
    <TextField
      label={`${paymentMethodLabel(method)} conferido (R$)`}
      name={method}
      inputMode="decimal"
      autoComplete="off"
      required={collectedCents > 0}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      hint={`O motorista recebeu ${formatMoney(collectedCents)}.${verdict}`}
    />
  );
}

function ClosingFields({ load: { version, stops } }: { load: BoardLoad }): ReactNode {
  const pending = stops.filter(({ state }) => state === 'pending').length;
  const back = pickingListOf(
    stops.filter(({ state }) => state === 'failed' || state === 'cancelled'),
  );
  return (
    <>
      <AsOpened name="version" value={version} />
      {pending > 0 && (
        <Alert variant="warning">Registre antes {counted(pending, 'parada')} sem resultado.</Alert>
      )}
      {takingsOf(stops, null).map((taking) => (
        <CountField key={taking.method} {...taking} />
      ))}
      {back.length > 0 && (
        <Alert title="Volta ao estoque">
          <p className="whitespace-pre-line">{back.map(describeGoods).join('\n')}</p>
        </Alert>
      )}
      <TextArea
        label="Observação"
        name="note"
        rows={2}
        maxLength={MOST_NOTE_CHARACTERS}
        hint="Obrigatória se algum valor não bater."
      />
    </>
  );
}

export function CloseButton({ load }: { load: BoardLoad }): ReactNode {
  function close({ version = '', note, ...typed }: TypedFields): Promise<unknown> {
    const countedCents = Object.fromEntries(
      manualMethods.map((method) => [method, optionalCents(typed[method]) ?? 0]),
    );
    const json = { version, note, countedCents };
    return answerTo(loadApi.close.$post({ param: { id: load.id }, json }));
  }

  return (
    <ActionDialog
      opener={{ label: 'Fechar carga' }}
      title={`Acerto: ${load.name}`}
      description="Conte o dinheiro, e confira o Pix no banco e o cartão na maquininha. O que não foi entregue volta ao quadro, e o link do motorista para de funcionar."
      confirmLabel="Fechar carga"
      success={{ title: 'Carga fechada' }}
      run={close}
    >
      <ClosingFields load={load} />
    </ActionDialog>
  );
}
