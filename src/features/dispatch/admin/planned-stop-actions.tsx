import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import type { BoardLoad, BoardStop, PlannedStop } from '../admin-contracts.ts';
import { plannedStopsOf, replan } from './dispatch-api.ts';
import { NewDayButton } from './new-day-button.tsx';
import { PartButton } from './part-button.tsx';

export function PlannedStopActions({
  load,
  stop,
}: {
  load: BoardLoad;
  stop: BoardStop;
}): ReactNode {
  const change = useAction({ run: (stops: PlannedStop[]) => replan(load, { stops }) });
  const [planned, index] = [plannedStopsOf(load), load.stops.indexOf(stop)];
  const others = planned.toSpliced(index, 1);
  const moveTo = (position: number): void =>
    change.mutate(others.toSpliced(position, 0, ...planned.slice(index, index + 1)));
  const look = { variant: 'ghost', size: 'sm' } as const;

  return (
    <>
      <Button
        {...look}
        aria-label="Subir"
        disabled={change.isPending || index === 0}
        onClick={() => moveTo(index - 1)}
      >
        <ArrowUp aria-hidden />
      </Button>
      <Button
        {...look}
        aria-label="Descer"
        disabled={change.isPending || index === others.length}
        onClick={() => moveTo(index + 1)}
      >
        <ArrowDown aria-hidden />
      </Button>
      <Button {...look} disabled={change.isPending} onClick={() => change.mutate(others)}>
        Tirar
      </Button>
      <PartButton load={load} stop={stop} />
      <NewDayButton order={stop.order} />
    </>
  );
}
