import type { ReactNode } from 'react';
import { SheetStop } from '#features/orders/admin/sheet-stop.tsx';
import type { BoardLoad } from '../admin-contracts.ts';
import { StopOutcome } from './stop-outcome.tsx';
import { TakingsTable } from './takings-table.tsx';

/** The driver's paper, and once the load is closed, the record of its day. */
export function RouteTable({ load }: { load: BoardLoad }): ReactNode {
  return (
    <>
      <table>
        <tbody>
          {load.stops.map((stop, index) => (
            <SheetStop
              key={stop.id}
              order={stop.order}
              number={index + 1}
              lines={stop.items}
              warnings={stop.alerts}
            >
              <div className="mt-2">
                <StopOutcome stop={stop} />
              </div>
              {stop.state === 'pending' && (
                <div className="grid break-inside-avoid grid-cols-[2fr_1fr] gap-x-4 text-xs *:mt-8 *:border-t *:border-ink">
                  <p>Nome e assinatura de quem recebeu</p>
                  {stop.toCollectCents > 0 && <p>Valor e forma</p>}
                </div>
              )}
            </SheetStop>
          ))}
        </tbody>
      </table>
      {load.state === 'closed' && <TakingsTable load={load} />}
    </>
  );
}
