import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { buttonClass } from '#ui/button-class.ts';
import type { AdminOrder } from '../admin-contracts.ts';
import { linesLeft, withCustomer } from '../goods.ts';
import { hasLeftTheShop } from '../order-labels.ts';
import { HandOverButton } from './hand-over-button.tsx';
import { ReturnButton } from './return-button.tsx';

export function GoodsActions({ order }: { order: AdminOrder }): ReactNode {
  const { status, terms, balanceCents, items } = order;
  const isOpen = status !== 'cancelled' && !hasLeftTheShop(order);
  const mayLeave = isOpen && status !== 'pending' && (terms !== 'prepaid' || balanceCents <= 0);
  return (
    <div className="mt-4 flex flex-wrap justify-end gap-2 empty:hidden @max-xl:*:flex-auto print:hidden">
      {isOpen && (
        <Link to={`/admin/orders/${order.id}/edit`} className={buttonClass({ variant: 'outline' })}>
          Alterar pedido
        </Link>
      )}
      {mayLeave && linesLeft(items).length > 0 && <HandOverButton order={order} />}
      {items.some((item) => withCustomer(item) > 0) && <ReturnButton order={order} />}
    </div>
  );
}
