import { FileQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { isOwedLater } from '#features/payments/pay-later.ts';
import { formatDateTime } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { PrintButton, Sheet, SheetTotals } from '#ui/sheet.tsx';
import type { OrderDetail } from '../contracts.ts';
import { shortOrderId } from '../order-labels.ts';
import { describeGoods, leftAfter, linesOn, slipTitle, worthOf } from '../slips.ts';
import { Block, Checklist, Parties, Receipt, Warnings } from './sheet-parts.tsx';
import { useIssuer } from './use-issuer.ts';
import { useOrder } from './use-order.ts';

function SlipSheet({ order, slipId }: { order: OrderDetail; slipId: string }): ReactNode {
  const issuer = useIssuer();
  const slip = order.slips.find(({ id, kind }) => id === slipId && kind === 'handover');
  if (!slip) return <EmptyState icon={FileQuestion} title="Folha não encontrada" />;

  const number = `#${shortOrderId(order.id)}`;
  const rest = leftAfter(slip, order).map(describeGoods);
  return (
    <Sheet
      title={`${slipTitle(slip, order)} do pedido ${number}`}
      subtitle={formatDateTime(slip.createdAt)}
      issuer={issuer}
    >
      <Warnings order={order} />
      {isOwedLater(order) && <p>O saldo acima é o do pedido todo.</p>}
      <Parties order={order} />
      <Checklist order={order} lines={linesOn(slip, order.items)} />
      <SheetTotals rows={{ 'Valor desta parte': formatMoney(worthOf(slip, order.items)) }} />
      <Block
        title="Fica na loja"
        lines={rest.length > 0 ? rest : ['Nada: esta é a última parte.']}
      />
      <Receipt>Recebi e conferi os produtos da tabela, que são parte do pedido {number}.</Receipt>
    </Sheet>
  );
}

export function Screen(): ReactNode {
  const { id = '', slipId = '' } = useParams();
  const query = useOrder(id);
  return (
    <>
      <div className="print:hidden">
        <PageHeader
          title="Folha de entrega parcial"
          back={{ to: `/admin/orders/${id}`, label: 'Pedido' }}
        >
          <PrintButton />
        </PageHeader>
      </div>
      <Loaded query={query}>{(order) => <SlipSheet order={order} slipId={slipId} />}</Loaded>
    </>
  );
}
