import { useQuery } from '@tanstack/react-query';
import { TicketPercent } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { dayOf } from '#lib/dates.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { CouponDialog } from './coupon-dialog.tsx';
import { CouponRow } from './coupon-row.tsx';
import { couponsApi } from './coupons-api.ts';

export function Screen(): ReactNode {
  const coupons = useQuery({
    queryKey: ['coupons'],
    queryFn: () => answerTo(couponsApi.index.$get()),
  });
  const today = dayOf(new Date(coupons.dataUpdatedAt));

  return (
    <>
      <PageHeader
        title="Cupons"
        description="Códigos que o cliente digita ao finalizar o pedido no site."
      >
        <CouponDialog />
      </PageHeader>
      <div className="card">
        <Loaded query={coupons}>
          {({ items }) =>
            items.length > 0 ? (
              <ul aria-label="Cupons" className="divide-y">
                {items.map((coupon) => (
                  <CouponRow key={coupon.id} coupon={coupon} today={today} />
                ))}
              </ul>
            ) : (
              <EmptyState
                icon={TicketPercent}
                title="Nenhum cupom"
                description="O campo do cupom só aparece no site enquanto houver um valendo."
              />
            )
          }
        </Loaded>
      </div>
    </>
  );
}
