import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { dayRemark } from '#features/orders/load-plan.ts';
import { answerTo } from '#lib/api.ts';
import { currentDay, formatWeekday } from '#lib/dates.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { AsOpened } from '#ui/admin/as-opened.tsx';
import { Alert } from '#ui/alert.tsx';
import { Badge } from '#ui/badge.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import type { BoardLoad } from '../admin-contracts.ts';
import { describeLoad, describeOverload, loadStateLabels } from '../load-labels.ts';
import { CloseButton } from './close-button.tsx';
import { DeliverySummary } from './delivery-summary.tsx';
import { loadApi, replan } from './dispatch-api.ts';
import { DriverLinkButton } from './driver-link-button.tsx';
import { PlannedStopActions } from './planned-stop-actions.tsx';
import { ReportButton } from './report-button.tsx';
import { StopOutcome } from './stop-outcome.tsx';
import { TakingsTable } from './takings-table.tsx';

const badges = { planned: 'outline', out: 'warning', closed: 'success' } as const;

function OverloadAlert({ load }: { load: BoardLoad }): ReactNode {
  const overload = describeOverload(load);
  return overload && <Alert variant="warning">{overload}</Alert>;
}

function PlanActions({ load }: { load: BoardLoad }): ReactNode {
  return (
    <>
      <ActionDialog
        opener={{ label: 'Renomear', variant: 'outline' }}
        title="Nome da carga"
        confirmLabel="Salvar"
        run={({ name = '' }) => replan(load, { name })}
      >
        <TextField
          label="Nome"
          name="name"
          required
          maxLength={60}
          defaultValue={load.name}
          hint="Por exemplo, o motorista ou o caminhão."
        />
      </ActionDialog>
      <ActionDialog
        opener={{ label: 'Despachar' }}
        title={`Despachar ${load.name}?`}
        description={`${describeLoad(load)}. A mercadoria sai do estoque, e os clientes veem que ela está a caminho.`}
        confirmLabel="Despachar"
        success={{ title: 'Carga despachada', description: 'Agora envie o link ao motorista.' }}
        run={({ version = '' }) =>
          answerTo(loadApi.dispatch.$post({ param: { id: load.id }, json: { version } }))
        }
      >
        <AsOpened name="version" value={load.version} />
        <OverloadAlert load={load} />
        {load.day > currentDay() && (
          <Alert variant="warning">Esta carga é de {formatWeekday(load.day)}.</Alert>
        )}
      </ActionDialog>
    </>
  );
}

/** @param day The board's, which today's also shares with unfinished loads of other days. */
export function LoadCard({ load, day }: { load: BoardLoad; day: string }): ReactNode {
  const { id, state } = load;
  return (
    <Card
      title={load.day === day ? load.name : `${load.name} (${formatWeekday(load.day)})`}
      description={describeLoad(load)}
      action={<Badge variant={badges[state]}>{loadStateLabels[state]}</Badge>}
    >
      <ol className="mb-4 divide-y border-y">
        {load.stops.map((stop, index) => (
          <li key={stop.order.id} className="flex gap-3 py-3">
            <span className="font-extrabold text-heading">{index + 1}.</span>
            <div className="min-w-0 flex-1 space-y-1">
              <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-1">
                <DeliverySummary
                  delivery={stop}
                  remarks={[state === 'planned' && dayRemark(stop.order, load.day, currentDay())]}
                />
                <div className="flex flex-wrap">
                  {state === 'planned' && <PlannedStopActions load={load} stop={stop} />}
                  {state === 'out' && <ReportButton loadId={id} stop={stop} />}
                </div>
              </div>
              <StopOutcome stop={stop} />
            </div>
          </li>
        ))}
      </ol>
      <OverloadAlert load={load} />
      {state === 'closed' && <TakingsTable load={load} />}
      <div className="mt-4 flex flex-wrap justify-end gap-2 max-sm:[&>.button]:flex-auto">
        <Link to={`/admin/orders/loads/${id}`} className={buttonClass({ variant: 'outline' })}>
          Folhas da carga
        </Link>
        {state === 'planned' && <PlanActions load={load} />}
        {state === 'out' && <DriverLinkButton load={load} />}
        {state === 'out' && <CloseButton load={load} />}
      </div>
    </Card>
  );
}
