import type { ReactNode } from 'react';
import { paymentMethodLabel } from '#features/payments/payment-methods.ts';
import { formatMoney } from '#lib/money.ts';
import type { BoardLoad } from '../admin-contracts.ts';
import { describeDifference } from '../load-labels.ts';
import { takingsOf } from '../takings.ts';

/** Of a closed load. */
export function TakingsTable({ load }: { load: BoardLoad }): ReactNode {
  return (
    <div className="break-inside-avoid space-y-2 text-sm">
      <table className="w-full max-w-xl text-left tabular-nums">
        <thead>
          <tr>
            <th>Acerto</th>
            <th>Recebido</th>
            <th>Conferido</th>
            <th>Diferença</th>
          </tr>
        </thead>
        <tbody>
          {takingsOf(load.stops, load.countedCents).map(
            ({ method, collectedCents, countedCents }) => (
              <tr key={method}>
                <td>{paymentMethodLabel(method)}</td>
                <td>{formatMoney(collectedCents)}</td>
                <td>{formatMoney(countedCents)}</td>
                <td className={collectedCents === countedCents ? '' : 'font-bold text-danger'}>
                  {describeDifference(collectedCents, countedCents)}
                </td>
              </tr>
            ),
          )}
        </tbody>
      </table>
      {load.closingNote && <p className="wrap-anywhere whitespace-pre-line">{load.closingNote}</p>}
    </div>
  );
}
