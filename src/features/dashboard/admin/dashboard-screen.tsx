import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { BackupNotice } from '#features/backups/admin/backup-notice.tsx';
import { MailNotice } from '#features/setup/admin/mail-notice.tsx';
import { ErpNotice } from '#features/erp/admin/erp-notice.tsx';
import { LargeHolds } from '#features/orders/admin/large-holds.tsx';
import { answerTo } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Attention } from './attention.tsx';
import { dashboardApi } from './dashboard-api.ts';
import { FigureCards } from './figure-cards.tsx';
import { OpeningCard } from './opening-card.tsx';
import { BestSellers, LowStock, RecentOrders } from './short-lists.tsx';
import { RevenueChart } from './revenue-chart.tsx';

export function Screen(): ReactNode {
  const overview = useQuery({
    queryKey: ['orders', 'overview'],
    queryFn: () => answerTo(dashboardApi.index.$get()),
  });
  const opening = useQuery({
    queryKey: ['opening'],
    queryFn: () => answerTo(dashboardApi.opening.$get()),
  });

  return (
    <>
      <PageHeader title="Dashboard" description="Visão geral do sistema" />
      <Loaded query={overview}>
        {(figures) => (
          <div className="space-y-4">
            <BackupNotice />
            <MailNotice />
            <LargeHolds />
            <ErpNotice />
            <Attention />
            <FigureCards overview={figures} />
            <div className="grid gap-4 @5xl:auto-cols-fr @5xl:grid-flow-col">
              {opening.data && <OpeningCard checklist={opening.data} />}
              <RevenueChart days={figures.salesByDay} />
            </div>
            <div className="grid gap-4 @2xl:grid-cols-2 @5xl:grid-cols-3">
              <RecentOrders orders={figures.recentOrders} />
              <BestSellers products={figures.bestSellers} />
              <LowStock products={figures.lowStock} />
            </div>
          </div>
        )}
      </Loaded>
    </>
  );
}
