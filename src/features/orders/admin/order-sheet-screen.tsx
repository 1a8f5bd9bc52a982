import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { handoverLines } from '#features/delivery/delivery-labels.ts';
import { freightLabel } from '#features/delivery/freight.ts';
import { OrderPix } from '#features/payments/admin/order-pix.tsx';
import { isOwedLater, termsLabel } from '#features/payments/pay-later.ts';
import { answerTo } from '#lib/api.ts';
import { formatDateTime } from '#lib/dates.ts';
import { formatDocument } from '#lib/document.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { formatPhone } from '#lib/phone.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { PrintButton, Sheet, SheetTotals } from '#ui/sheet.tsx';
import type { OrderDetail } from '../contracts.ts';
import { freightOf, paymentStatusLabels, shortOrderId } from '../order-labels.ts';
import { sheetWarnings } from '../sheet-warnings.ts';
import { ordersApi } from './orders-api.ts';
import { useIssuer } from './use-issuer.ts';

function Block({ title, lines }: { title: string; lines: (string | null)[] }): ReactNode {
  return (
    <div className="min-w-0 flex-1 basis-60">
      <h3 className="font-bold">{title}</h3>
      <p className="whitespace-pre-line">{lines.filter(Boolean).join('\n')}</p>
    </div>
  );
}

function Items({ order }: { order: OrderDetail }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th className="w-7">OK</th>
          <th>Qtd.</th>
          <th>Produto (pedido #{shortOrderId(order.id)})</th>
          <th className="text-right max-sm:not-print:hidden">Preço</th>
          <th className="text-right">Total</th>
        </tr>
      </thead>
      <tbody>
        {order.items.map((item) => (
          <tr key={item.id}>
            <td>
              <span className="mt-0.5 block size-4 border border-ink" />
              <span className="sr-only">A conferir</span>
            </td>
            <td className="font-bold whitespace-nowrap">
              {formatMeasure(item.quantity, item.unit)}
            </td>
            <td className="wrap-anywhere">
              {item.productName}{' '}
              <span className="inline-block text-xs text-muted">Ref: {item.productReference}</span>
            </td>
            <td className="text-right whitespace-nowrap max-sm:not-print:hidden">
              {formatMoney(item.unitPriceCents)}
            </td>
            <td className="text-right whitespace-nowrap">{formatMoney(item.subtotalCents)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function OrderSheet({ order }: { order: OrderDetail }): ReactNode {
  const { name, phone, document } = order.customer;
  const number = `#${shortOrderId(order.id)}`;
  const handover = order.address ? 'Entrega' : 'Retirada na loja';
  const totals = {
    Subtotal: formatMoney(order.subtotalCents),
    Frete: freightLabel(freightOf(order)),
    Total: formatMoney(order.totalCents),
  };

  return (
    <Sheet
      title={`Pedido ${number}`}
      subtitle={`${formatDateTime(order.createdAt)} · ${isOwedLater(order) ? termsLabel(order) : paymentStatusLabels[order.paymentStatus]}`}
      issuer={useIssuer()}
    >
      {sheetWarnings(order).map((warning) => (
        <p key={warning} className="border-2 border-ink p-2 font-bold">
          {warning}
        </p>
      ))}
      <div className="flex flex-wrap gap-4">
        <Block title="Cliente" lines={[name, formatPhone(phone), formatDocument(document ?? '')]} />
        <Block title={handover} lines={handoverLines(order)} />
      </div>
      {order.notes && <Block title="Observações do cliente" lines={[order.notes]} />}
      <Items order={order} />
      <SheetTotals rows={totals} />
      <OrderPix order={order} isPaper />
      <div className="break-before-avoid break-inside-avoid rounded-lg border border-line-strong p-3">
        <p>Recebi e conferi os produtos do pedido {number}. Esta folha não é documento fiscal.</p>
        <div className="grid grid-cols-3 gap-x-5 text-xs *:mt-11 *:border-t *:border-ink">
          <p className="col-span-2">Nome e documento de quem recebeu</p>
          <p>Data e hora</p>
          <p className="col-span-2">Assinatura</p>
          <p>Separado por</p>
        </div>
      </div>
    </Sheet>
  );
}

export function Screen(): ReactNode {
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['orders', 'detail', id],
    queryFn: () => answerTo(ordersApi[':id'].$get({ param: { id } })),
  });
  return (
    <>
      <div className="print:hidden">
        <PageHeader
          title="Folha de separação e entrega"
          back={{ to: `/admin/orders/${id}`, label: 'Pedido' }}
        >
          <PrintButton />
        </PageHeader>
      </div>
      <Loaded query={query}>{(order) => <OrderSheet order={order} />}</Loaded>
    </>
  );
}
