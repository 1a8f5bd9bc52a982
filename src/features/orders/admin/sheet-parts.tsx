import type { ReactNode } from 'react';
import { handoverLines } from '#features/delivery/delivery-labels.ts';
import { formatDocument } from '#lib/document.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { formatPhone } from '#lib/phone.ts';
import type { OrderDetail, OrderLine } from '../contracts.ts';
import { shortOrderId } from '../order-labels.ts';
import { sheetWarnings } from '../sheet-warnings.ts';

export function Block({ title, lines }: { title: string; lines: (string | null)[] }): ReactNode {
  return (
    <div className="min-w-0 flex-1 basis-60">
      <h3 className="font-bold">{title}</h3>
      <p className="whitespace-pre-line">{lines.filter(Boolean).join('\n')}</p>
    </div>
  );
}

export function Warnings({ order }: { order: OrderDetail }): ReactNode {
  return sheetWarnings(order).map((warning) => (
    <p key={warning} className="border-2 border-ink p-2 font-bold">
      {warning}
    </p>
  ));
}

export function Parties({ order }: { order: OrderDetail }): ReactNode {
  const { name, phone, document } = order.customer;
  return (
    <>
      <div className="flex flex-wrap gap-4">
        <Block title="Cliente" lines={[name, formatPhone(phone), formatDocument(document ?? '')]} />
        <Block
          title={order.address ? 'Entrega' : 'Retirada na loja'}
          lines={handoverLines(order)}
        />
      </div>
      {order.notes && <Block title="Observações do cliente" lines={[order.notes]} />}
    </>
  );
}

interface TickCellsProps {
  /** What the empty box means, for a screen reader. */
  task: string;
  goods: Pick<OrderLine, 'quantity' | 'unit'>;
}

/** How a row of goods starts on paper: a box to tick with a pen, and how much. */
export function TickCells({ task, goods }: TickCellsProps): ReactNode {
  return (
    <>
      <td>
        <span className="mt-0.5 block size-4 border border-ink" />
        <span className="sr-only">{task}</span>
      </td>
      <td className="font-bold whitespace-nowrap">{formatMeasure(goods.quantity, goods.unit)}</td>
    </>
  );
}

interface ChecklistProps {
  order: OrderDetail;
  lines: readonly OrderLine[];
  /** Only whole lines have prices that add up to the order's. */
  isPriced?: boolean;
}

export function Checklist({ order, lines, isPriced }: ChecklistProps): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th className="w-7">OK</th>
          <th>Qtd.</th>
          <th className="w-full">Produto (pedido #{shortOrderId(order.id)})</th>
          {isPriced && <th className="text-right max-sm:not-print:hidden">Preço</th>}
          {isPriced && <th className="text-right">Total</th>}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.id}>
            <TickCells task="A conferir" goods={line} />
            <td className="wrap-anywhere">
              {line.productName}{' '}
              {line.productReference && (
                <span className="inline-block text-xs text-muted">
                  Ref: {line.productReference}
                </span>
              )}
            </td>
            {isPriced && (
              <>
                <td className="text-right whitespace-nowrap max-sm:not-print:hidden">
                  {formatMoney(line.unitPriceCents)}
                </td>
                <td className="text-right whitespace-nowrap">{formatMoney(line.subtotalCents)}</td>
              </>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param children What the signature attests. */
export function Receipt({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="break-before-avoid break-inside-avoid rounded-lg border border-line-strong p-3">
      <p>{children} Esta folha não é documento fiscal.</p>
      <div className="grid grid-cols-3 gap-x-5 text-xs *:mt-11 *:border-t *:border-ink">
        <p className="col-span-2">Nome e documento de quem recebeu</p>
        <p>Data e hora</p>
        <p className="col-span-2">Assinatura</p>
        <p>Separado por</p>
      </div>
    </div>
  );
}
