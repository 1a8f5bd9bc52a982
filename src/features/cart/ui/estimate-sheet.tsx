import type { ReactNode } from 'react';
import { freightLabel } from '#features/delivery/freight.ts';
import { formatZipCode } from '#lib/address.ts';
import { formatDay } from '#lib/dates.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney, lineTotalCents, subtotalCents } from '#lib/money.ts';
import { Sheet, SheetTotals } from '#ui/sheet.tsx';
import type { Estimate } from '../contracts.ts';

interface EstimateSheetProps {
  code: string;
  estimate: Estimate;
  issuer: string[];
  url: string;
  /** The last day on which the link opens. */
  lastDay: string;
}

const NAME_CELL = 'col-span-3 max-sm:not-print:border-b-0! max-sm:not-print:pb-0!';

export function EstimateSheet({
  code,
  estimate,
  issuer,
  url,
  lastDay,
}: EstimateSheetProps): ReactNode {
  const { day, lines, freight, zipCode } = estimate;
  const subtotal = subtotalCents(lines);
  const totals = {
    Subtotal: formatMoney(subtotal),
    [zipCode ? `Frete (CEP ${formatZipCode(zipCode)})` : 'Frete']: freightLabel(freight),
    Total: formatMoney(subtotal + freight.cents),
  };

  return (
    <Sheet title={`Orçamento ${code}`} subtitle={`Emitido em ${formatDay(day)}`} issuer={issuer}>
      {/* On a phone the name takes a line of its own, above the three figures. */}
      <table className="max-sm:not-print:[&_tr]:grid max-sm:not-print:[&_tr]:grid-cols-3">
        <thead>
          <tr>
            <th className={NAME_CELL}>Produto</th>
            <th className="text-right">Qtd.</th>
            <th className="text-right">Preço</th>
            <th className="text-right">Total</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ id, name, reference, quantity, unit, unitPriceCents, available }) => (
            <tr
              key={id}
              className="*:not-first:text-right sm:*:not-first:whitespace-nowrap print:*:not-first:whitespace-nowrap"
            >
              <td className={`wrap-anywhere ${NAME_CELL}`}>
                {name} <span className="inline-block text-xs text-muted">Ref: {reference}</span>
                {available !== undefined && (
                  <strong className="block text-xs">
                    {available > 0 ? `Só ${formatMeasure(available, unit)} em estoque` : 'Esgotado'}{' '}
                    em {formatDay(day)}
                  </strong>
                )}
              </td>
              <td>{formatMeasure(quantity, unit)}</td>
              <td>{formatMoney(unitPriceCents)}</td>
              <td>{formatMoney(lineTotalCents(unitPriceCents, quantity))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <SheetTotals rows={totals} />
      <div className="break-inside-avoid space-y-1 rounded-lg border border-line-strong p-3">
        <p>Para colocar estes itens no carrinho, abra até {formatDay(lastDay)}:</p>
        <a href={url} className="block text-base font-bold wrap-anywhere underline">
          {url}
        </a>
        <p>
          Preços de {formatDay(day)}. Este orçamento não reserva estoque: valem os preços do dia da
          compra, e o carrinho mostra o que mudou. Não é documento fiscal.
        </p>
      </div>
    </Sheet>
  );
}
