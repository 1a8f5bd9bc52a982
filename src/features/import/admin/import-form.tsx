import { clsx } from 'clsx';
import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { UnsavedChangesGuard } from '#ui/admin/unsaved-changes-guard.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import type { Selection } from '../sort-files.ts';
import { FailureAlert, reasonFor } from './failure-alert.tsx';
import { FilePicker } from './file-picker.tsx';
import { HeldListAlert } from './held-list-alert.tsx';
import { ListReview } from './list-review.tsx';
import { PlanSummary } from './plan-summary.tsx';
import { ProgressBar, type Progress } from './progress-bar.tsx';
import { runImport, type FinishedImport, type PhotoPlan } from './run-import.ts';
import type { Staging } from './stage-list.ts';
import { UnmatchedPhotos } from './unmatched-photos.tsx';
import { usePhotoPlan } from './use-photo-plan.ts';
import { useStagedList } from './use-staged-list.ts';

function whatIsMissing({ list, photos }: Selection<File>, staging: Staging | undefined): string {
  if (staging?.status === 'ambiguous') return 'Responda à pergunta acima para ver a prévia.';
  return list || photos.length > 0
    ? 'Ainda não há o que importar.'
    : 'Escolha a planilha ou as fotos para começar.';
}

export function ImportForm({
  onFinished,
}: {
  onFinished: (result: FinishedImport) => void;
}): ReactNode {
  const [selection, setSelection] = useState<Selection<File>>({
    list: undefined,
    photos: [],
    ignored: [],
  });
  const staging = useStagedList(selection.list);
  const { data, isFetching, isError } = staging.query;
  const list = data?.status === 'staged' && !isError ? data : undefined;
  const photos = usePhotoPlan(selection.photos, list);
  // With a file still in doubt, there is no telling which photos are its products'.
  const plan = selection.list && !list ? undefined : photos.plan;

  const [progress, setProgress] = useState<Progress>({ label: '', share: 0 });
  const run = useAction({
    run: (approved: PhotoPlan) => runImport(list, approved, setProgress),
    failure: null,
    onDone: (end) => (end.isApplied ? onFinished(end) : staging.replacePreview(end.preview)),
  });
  const select = (next: Selection<File>): void => {
    run.reset();
    setSelection(next);
  };
  const hasWork = plan !== undefined && (list?.rowCount ?? 0) + plan.matched.length > 0;

  return (
    <div className="space-y-4">
      <UnsavedChangesGuard when={run.isPending} />
      {!run.isPending && (
        <HeldListAlert
          chosen={selection.list}
          onChoose={(file) => select({ ...selection, list: file })}
        />
      )}
      <FilePicker selection={selection} disabled={run.isPending} onChange={select} />
      <fieldset disabled={run.isPending} className="min-w-0 space-y-4 empty:hidden">
        <ListReview {...staging} />
        {selection.photos.length > 0 && (list || !selection.list) && (
          <Card
            title="Fotos"
            description={
              plan &&
              `${counted(plan.matched.length, 'foto encontrou o seu produto', 'fotos encontraram o seu produto')}. A foto nova substitui a atual.`
            }
          >
            <Loaded query={photos.query}>
              {() => <UnmatchedPhotos photos={plan?.unmatched ?? []} />}
            </Loaded>
          </Card>
        )}
      </fieldset>

      <div
        className={clsx(
          'space-y-3 card p-3 md:px-6',
          (hasWork || isFetching) && 'sticky bottom-2 z-10 shadow-raised',
        )}
      >
        {run.isError && <FailureAlert reason={reasonFor(run.error)} />}
        {run.data?.isApplied === false && (
          <Alert variant="warning" title="O catálogo mudou depois da prévia">
            Nada foi importado. A prévia foi atualizada: confira e inicie de novo.
          </Alert>
        )}
        <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
          <div className="min-w-52 flex-1 text-sm">
            {isFetching && <ProgressBar {...staging.progress} />}
            {run.isPending && <ProgressBar {...progress} />}
            {!isFetching &&
              !run.isPending &&
              (hasWork ? (
                <PlanSummary list={list} photos={plan} />
              ) : (
                <span className="text-muted">{whatIsMissing(selection, data)}</span>
              ))}
          </div>
          <Button
            className="max-sm:w-full"
            disabled={!hasWork || isFetching}
            busy={run.isPending}
            onClick={() => plan && run.mutate(plan)}
          >
            {!run.isPending && <Upload aria-hidden />}
            Iniciar Importação
          </Button>
        </div>
      </div>
    </div>
  );
}
