import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { OrderPix } from '#features/payments/admin/order-pix.tsx';
import { isOwedLater, termsLabel } from '#features/payments/pay-later.ts';
import { formatDateTime } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { PrintButton, Sheet, SheetTotals } from '#ui/sheet.tsx';
import type { OrderDetail } from '../contracts.ts';
import { linesLeft } from '../goods.ts';
import { paymentStatusLabels, shortOrderId } from '../order-labels.ts';
import { totalsOf } from '../order-totals.ts';
import { linesToPick } from '../slips.ts';
import { Checklist, Parties, Receipt, Warnings } from './sheet-parts.tsx';
import { useIssuer } from './use-issuer.ts';
import { useOrder } from './use-order.ts';

/** Shows whoever pays at the door why less than the total is asked for. */
function partPaymentOf(order: OrderDetail): Record<string, string> {
  const netCents = order.receivedCents - order.refundedCents;
  if (!isOwedLater(order) || netCents === 0) return {};
  return { 'Já recebido': `− ${formatMoney(netCents)}`, Falta: formatMoney(order.balanceCents) };
}

function OrderSheet({ order }: { order: OrderDetail }): ReactNode {
  const number = `#${shortOrderId(order.id)}`;
  const isPartlyGone =
    linesLeft(order.items).length > 0 && order.items.some(({ handedOver }) => handedOver > 0);

  return (
    <Sheet
      title={`Pedido ${number}`}
      subtitle={`${formatDateTime(order.createdAt)} · ${isOwedLater(order) ? termsLabel(order) : paymentStatusLabels[order.paymentStatus]}`}
      issuer={useIssuer()}
    >
      <Warnings order={order} />
      <Parties order={order} />
      {isPartlyGone && (
        <p className="font-bold">
          Parte do pedido já saiu. A tabela traz só o que falta, e os valores são do pedido todo.
        </p>
      )}
      <Checklist order={order} lines={linesToPick(order)} isPriced={!isPartlyGone} />
      <SheetTotals rows={{ ...totalsOf(order), ...partPaymentOf(order) }} />
      <OrderPix order={order} isPaper />
      <Receipt>Recebi e conferi os produtos do pedido {number}.</Receipt>
    </Sheet>
  );
}

export function Screen(): ReactNode {
  const { id = '' } = useParams();
  const query = useOrder(id);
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
