import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { addressLines } from '#lib/address.ts';
import { answerTo } from '#lib/api.ts';
import { formatDateTime } from '#lib/dates.ts';
import { formatPhone } from '#lib/phone.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Card } from '#ui/card.tsx';
import { shortOrderId } from '../order-labels.ts';
import { ItemsCard } from './items-card.tsx';
import { ordersApi } from './orders-api.ts';
import { PaymentBadge, StatusBadge } from './state-badges.tsx';

export function Screen(): ReactNode {
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['orders', id],
    queryFn: () => answerTo(ordersApi[':id'].$get({ param: { id } })),
  });

  return (
    <Loaded query={query}>
      {(order) => (
        <>
          <PageHeader
            title={`Pedido #${shortOrderId(order.id)}`}
            description={formatDateTime(order.createdAt)}
            back={{ to: '/admin/orders', label: 'Pedidos' }}
            badges={
              <>
                <StatusBadge status={order.status} />
                <PaymentBadge status={order.paymentStatus} />
              </>
            }
          />
          <div className="grid items-start gap-4 @3xl:grid-cols-[2fr_1fr]">
            <ItemsCard order={order} />
            <Card title="Cliente">
              <p className="font-semibold">{order.customer.name}</p>
              <p>{order.customer.email}</p>
              <p>{formatPhone(order.customer.phone)}</p>
              <p className="mt-3 whitespace-pre-line">{addressLines(order.address).join('\n')}</p>
            </Card>
          </div>
        </>
      )}
    </Loaded>
  );
}
