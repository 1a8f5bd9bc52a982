import { useState, type ReactNode } from 'react';
import { byNeighborhood, dayRemark } from '#features/orders/load-plan.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { currentDay, formatDate } from '#lib/dates.ts';
import { addQuantities } from '#lib/quantity.ts';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Checkbox } from '#ui/field.tsx';
import type { Board, BoardLoad, WaitingDelivery } from '../admin-contracts.ts';
import { describeWeight } from '../load-labels.ts';
import { failureLabels } from '../stop-labels.ts';
import { DeliverySummary } from './delivery-summary.tsx';
import { dispatchApi, plannedStopsOf, replan } from './dispatch-api.ts';
import { NewDayButton } from './new-day-button.tsx';

function tripRemark({ lastTrip }: WaitingDelivery): string | null {
  if (!lastTrip) return null;
  if (lastTrip.state !== 'failed') return 'Restante do pedido';
  const why = lastTrip.reason ? `: ${failureLabels[lastTrip.reason]}` : '';
  return `Não entregue em ${formatDate(lastTrip.at)}${why}`;
}

function describeChoice(chosen: readonly WaitingDelivery[]): string {
  const weight = describeWeight({
    kilos: chosen.reduce((sum, each) => addQuantities(sum, each.weight.kilos), 0),
    unweighedLines: chosen.reduce((sum, each) => sum + each.weight.unweighedLines, 0),
  });
  return [counted(chosen.length, 'marcada'), weight].filter(Boolean).join(' · ');
}

/** Deliveries in no load, by bairro, which is also the order in which they enter one. */
export function WaitingList({ board: { day, loads, waiting } }: { board: Board }): ReactNode {
  const [ticked, setTicked] = useState<string[]>([]);
  const groups = byNeighborhood(waiting.map((each) => ({ ...each.order, each })));
  const listed = groups.flatMap(({ stops }) => stops.map(({ each }) => each));
  const chosen = listed.filter(({ order }) => ticked.includes(order.id));
  const stops = chosen.map(({ order }) => ({ orderId: order.id }));
  const add = useAction({
    run: (load: BoardLoad | null) =>
      load
        ? replan(load, { stops: [...plannedStopsOf(load), ...stops] })
        : answerTo(dispatchApi.loads.$post({ json: { day, stops } })),
    onDone: () => setTicked([]),
  });
  const isAll = chosen.length === listed.length;

  return (
    <Card
      title={`Sem carga (${waiting.length})`}
      description="Marque as entregas que vão juntas."
      action={
        <Button
          variant="ghost"
          size="sm"
          onClick={() => setTicked(isAll ? [] : listed.map(({ order }) => order.id))}
        >
          {isAll ? 'Desmarcar todas' : 'Marcar todas'}
        </Button>
      }
    >
      {groups.map(({ title, stops: inGroup }) => (
        <div key={title} className="mb-3">
          <h3 className="border-b pb-1 font-bold text-heading">{title}</h3>
          <ul className="divide-y">
            {inGroup.map(({ id, each }) => (
              <li key={id} className="flex flex-wrap items-start justify-end gap-x-2 py-3">
                <Checkbox
                  label={`Levar o pedido #${shortOrderId(id)}`}
                  hideLabel
                  checked={ticked.includes(id)}
                  onChange={({ target }) =>
                    setTicked(target.checked ? [...ticked, id] : ticked.filter((one) => one !== id))
                  }
                />
                <DeliverySummary
                  delivery={each}
                  remarks={[dayRemark(each.order, day, currentDay()), tripRemark(each)]}
                />
                <NewDayButton order={each.order} />
              </li>
            ))}
          </ul>
        </div>
      ))}
      {chosen.length > 0 && (
        <div className="sticky bottom-0 flex flex-wrap items-center justify-end gap-2 border-t bg-surface py-3">
          <p className="mr-auto font-bold">{describeChoice(chosen)}</p>
          {loads
            .filter(({ state }) => state === 'planned')
            .map((load) => (
              <Button
                key={load.id}
                variant="outline"
                disabled={add.isPending}
                onClick={() => add.mutate(load)}
              >
                Pôr em {load.name}
              </Button>
            ))}
          <Button busy={add.isPending} onClick={() => add.mutate(null)}>
            Nova carga
          </Button>
        </div>
      )}
    </Card>
  );
}
