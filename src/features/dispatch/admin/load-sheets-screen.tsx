import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { useIssuer } from '#features/orders/admin/use-issuer.ts';
import { answerTo } from '#lib/api.ts';
import { formatDay } from '#lib/dates.ts';
import { FilterChips } from '#ui/admin/filter-chips.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { PrintButton, Sheet } from '#ui/sheet.tsx';
import type { BoardLoad } from '../admin-contracts.ts';
import { describeLoad } from '../load-labels.ts';
import { DISPATCH_QUERY, loadApi } from './dispatch-api.ts';
import { PickingTable } from './picking-table.tsx';
import { RouteTable } from './route-table.tsx';

const sheets = {
  picking: { title: 'Separação', Table: PickingTable },
  route: { title: 'Roteiro', Table: RouteTable },
};
type SheetName = keyof typeof sheets;

function LoadSheets({ load }: { load: BoardLoad }): ReactNode {
  const [name, setName] = useState<SheetName>(load.state === 'planned' ? 'picking' : 'route');
  const issuer = useIssuer().slice(0, 1);
  const { title, Table } = sheets[name];
  const options = (['picking', 'route'] as const).map((value) => ({
    value,
    label: sheets[value].title,
  }));
  return (
    <>
      <div className="mb-4 print:hidden">
        <PageHeader
          title={`Folhas: ${load.name}`}
          back={{ to: `/admin/orders/loads?day=${load.day}`, label: 'Cargas do dia' }}
        >
          <PrintButton />
        </PageHeader>
        <FilterChips label="Folha" options={options} value={name} onChange={setName} />
      </div>
      <Sheet
        title={`${title}: ${load.name}, ${formatDay(load.day)}`}
        subtitle={describeLoad(load)}
        issuer={issuer}
      >
        <Table load={load} />
      </Sheet>
    </>
  );
}

export function Screen(): ReactNode {
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: [...DISPATCH_QUERY, 'load', id],
    queryFn: () => answerTo(loadApi.$get({ param: { id } })),
  });
  return <Loaded query={query}>{(load) => <LoadSheets load={load} />}</Loaded>;
}
