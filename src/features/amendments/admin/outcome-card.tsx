import type { ReactNode } from 'react';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { Card } from '#ui/card.tsx';
import type { AmendmentPreview } from '../contracts.ts';

function consequenceOf(order: OrderDetail, preview: AmendmentPreview): string | null {
  if (preview.completes) return 'Não sobra nada a entregar: o pedido fica concluído.';
  const needsTopUp =
    order.terms === 'prepaid' && order.receivedCents > 0 && preview.balanceCents > 0;
  return needsTopUp
    ? 'Os itens só saem depois que o cliente pagar a diferença, pela página do pedido ou na loja.'
    : null;
}

interface OutcomeCardProps {
  order: OrderDetail;
  preview: AmendmentPreview;
  /** What has to be answered before saving. */
  children: ReactNode;
}

export function OutcomeCard({ order, preview, children }: OutcomeCardProps): ReactNode {
  const consequence = consequenceOf(order, preview);
  return (
    <Card title="O que muda" className="col-span-full space-y-3">
      <ul className="list-disc pl-5 text-sm wrap-anywhere">
        {preview.changes.map((change, position) => (
          <li key={position}>{change}</li>
        ))}
      </ul>
      {consequence && <p className="font-semibold">{consequence}</p>}
      {children}
    </Card>
  );
}
