import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { dayOf, formatDay } from '#lib/dates.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Alert } from '#ui/alert.tsx';
import { periodSchema, type Report } from '../admin-contracts.ts';
import { monthUpTo } from '../periods.ts';
import { PeriodPicker } from './period-picker.tsx';
import { CollectionCard, MarginCard, MoneyCard, RankingCard, SalesCard } from './report-cards.tsx';
import { reportsApi } from './reports-api.ts';
import { SheetButton } from './sheet-button.tsx';

function Figures({ report }: { report: Report }): ReactNode {
  return (
    <div className="grid gap-4 @2xl:grid-cols-2">
      {report.hasDemo && (
        <Alert title="Há vendas de demonstração nestes números" className="col-span-full">
          Elas saem quando você remove os dados de demonstração, no Dashboard.
        </Alert>
      )}
      <SalesCard sales={report.sales} />
      <MoneyCard money={report.money} />
      <CollectionCard report={report} />
      <MarginCard sales={report.sales} />
      <RankingCard title="Por vendedor" rows={report.bySeller} />
      <RankingCard title="Por canal" rows={report.byChannel} />
    </div>
  );
}

export function Screen(): ReactNode {
  const [today] = useState(() => dayOf(new Date()));
  const [params, setParams] = useSearchParams();
  const period = periodSchema.safeParse(Object.fromEntries(params)).data ?? monthUpTo(today);
  const report = useQuery({
    queryKey: ['orders', 'report', period],
    queryFn: () => answerTo(reportsApi.index.$get({ query: period })),
    placeholderData: keepPreviousData,
  });

  return (
    <>
      <PageHeader
        title="Relatório"
        description={`De ${formatDay(period.from)} a ${formatDay(period.to)}`}
      >
        <SheetButton sheet="orders" period={period} />
        <SheetButton sheet="entries" period={period} />
      </PageHeader>
      <PeriodPicker
        today={today}
        period={period}
        onChange={(chosen) => setParams(chosen, { preventScrollReset: true })}
      />
      <Loaded query={report}>{(figures) => <Figures report={figures} />}</Loaded>
    </>
  );
}
