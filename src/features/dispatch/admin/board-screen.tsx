import { useQuery } from '@tanstack/react-query';
import { Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { DayPicker, useChosenDay } from '#features/orders/admin/day-picker.tsx';
import { answerTo } from '#lib/api.ts';
import { formatWeekday } from '#lib/dates.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import type { Board } from '../admin-contracts.ts';
import { DISPATCH_QUERY, dispatchApi } from './dispatch-api.ts';
import { LoadCard } from './load-card.tsx';
import { WaitingList } from './waiting-list.tsx';

function Loads({ board }: { board: Board }): ReactNode {
  const { day, loads, waiting } = board;
  if (loads.length + waiting.length === 0) {
    return (
      <EmptyState
        icon={Truck}
        title="Nenhuma entrega para este dia"
        description="Os pedidos confirmados para entrega aparecem aqui, prontos para entrar em uma carga."
      />
    );
  }
  return (
    <div className="space-y-4">
      {loads.map((load) => (
        <LoadCard key={load.id} load={load} day={day} />
      ))}
      {waiting.length > 0 && <WaitingList key={day} board={board} />}
    </div>
  );
}

export function Screen(): ReactNode {
  const [day, setDay] = useChosenDay();
  const query = useQuery({
    queryKey: [...DISPATCH_QUERY, 'board', day],
    queryFn: () => answerTo(dispatchApi.board.$get({ query: { day } })),
  });
  return (
    <>
      <PageHeader
        title="Cargas do dia"
        description={`Entregas até ${formatWeekday(day)}.`}
        back={{ to: '/admin/orders', label: 'Pedidos' }}
      >
        <DayPicker day={day} onChange={setDay} />
      </PageHeader>
      <Loaded query={query}>{(board) => <Loads board={board} />}</Loaded>
    </>
  );
}
