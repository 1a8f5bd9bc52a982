import type { ReactNode } from 'react';
import { formatDate, formatDay } from '#lib/dates.ts';
import { formatAmount, formatMoney } from '#lib/money.ts';
import type { Statement, StatementLine } from '../contracts.ts';

interface StatementTableProps {
  statement: Statement;
  /** Makes a line's text lead to its order, on the reader's side of the shop. */
  linkTo: (orderId: string, text: string) => ReactNode;
}

function whatIsOpen({ open, amountCents }: StatementLine, today: string): string | null {
  if (!open?.dueOn) return null;
  const due = `${open.dueOn < today ? 'Venceu' : 'Vence'} em ${formatDay(open.dueOn)}`;
  return open.cents === amountCents ? due : `${due} · faltam ${formatMoney(open.cents)}`;
}

const figure = 'pl-2! text-right whitespace-nowrap';
const onWide = 'max-sm:not-print:hidden';

export function StatementTable({ statement, linkTo }: StatementTableProps): ReactNode {
  const { from, openingCents, lines, closingCents, credit } = statement;
  const toRefundCents = credit.owedCents - closingCents;
  return (
    <div className="space-y-2 text-sm">
      <table
        aria-label="Extrato"
        className="w-full text-left tabular-nums [&_:is(th,td)]:py-1.5 [&_td]:align-top [&_tr]:border-b"
      >
        <thead>
          <tr>
            <th className={onWide}>Data</th>
            <th>Lançamento</th>
            <th className={figure}>Valor (R$)</th>
            <th className={figure}>Saldo (R$)</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td className={onWide}>{formatDay(from)}</td>
            <td colSpan={2}>Saldo anterior</td>
            <td className={figure}>{formatAmount(openingCents)}</td>
          </tr>
          {lines.map((line) => (
            <tr key={line.id}>
              <td className={onWide}>{formatDate(line.at)}</td>
              <td>
                <span className="block text-xs text-muted sm:hidden print:hidden">
                  {formatDate(line.at)}
                </span>
                {line.orderId ? linkTo(line.orderId, line.description) : line.description}
                <span className="block text-xs text-muted">{whatIsOpen(line, statement.to)}</span>
              </td>
              <td className={figure}>{formatAmount(line.amountCents)}</td>
              <td className={figure}>{formatAmount(line.balanceCents)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="text-right text-base font-extrabold">
        {closingCents < 0 ? 'A favor do cliente' : 'Saldo devedor'}:{' '}
        {formatMoney(Math.abs(closingCents))}
      </p>
      {toRefundCents > 0 && credit.owedCents > 0 && (
        <p className="text-right text-muted">
          São {formatMoney(credit.owedCents)} em aberto, menos {formatMoney(toRefundCents)} que a
          loja tem a devolver.
        </p>
      )}
    </div>
  );
}
