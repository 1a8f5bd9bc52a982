import { useQuery } from '@tanstack/react-query';
import { History, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { formatDateTime } from '#lib/dates.ts';
import { DataTable, type Column } from '#ui/admin/data-table.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { UNDO_DAYS, UNDOABLE_IMPORTS } from '../retention.ts';
import type { PastImport } from '../server/list-imports.ts';
import { importApi, persistently } from './import-api.ts';
import { UndoReportDialog } from './undo-report-dialog.tsx';

const titleOf = ({ fileName }: PastImport): string => fileName ?? 'Somente fotos';

function outcomeOf({ created, updated, unchanged, rejected, photos }: PastImport): string {
  const parts = [
    created > 0 && counted(created, 'novo'),
    updated > 0 && counted(updated, 'alterado'),
    unchanged > 0 && counted(unchanged, 'sem mudança', 'sem mudança'),
    rejected > 0 && counted(rejected, 'rejeitado'),
    photos > 0 && counted(photos, 'foto'),
  ];
  return parts.filter(Boolean).join(', ') || 'Nada mudou';
}

const facts: Column<PastImport>[] = [
  {
    header: 'Arquivo',
    card: 'title',
    cell: (past) => (
      <>
        <span className="font-bold wrap-anywhere text-navy">{titleOf(past)}</span>{' '}
        {past.isUndone && <Badge variant="secondary">Desfeita</Badge>}
      </>
    ),
  },
  {
    header: 'Quando',
    card: 'line',
    cell: ({ appliedAt, actorEmail }) => (
      <>
        <p>{formatDateTime(appliedAt)}</p>
        <p className="wrap-anywhere text-muted">{actorEmail ?? 'Linha de comando'}</p>
      </>
    ),
  },
  { header: 'Resultado', card: 'line', cell: outcomeOf },
];

export function ImportHistory({ onUndone }: { onUndone: () => void }): ReactNode {
  const history = useQuery({
    queryKey: ['import', 'history'],
    queryFn: () => answerTo(importApi.history.$get()),
  });
  const [toUndo, setToUndo] = useState<PastImport>();
  const [reportId, setReportId] = useState<string>();
  const undo = useAction({
    run: async (id: string) => {
      await persistently(() => importApi.runs[':id'].undo.$post({ param: { id } }));
      return id;
    },
    failure: 'Erro ao desfazer',
    onDone(id) {
      setReportId(id);
      onUndone();
    },
  });

  const actions: Column<PastImport> = {
    header: 'Ações',
    card: 'end',
    align: 'right',
    cell: (past) => (
      <>
        {past.canUndo && (
          <Button variant="outline" size="sm" onClick={() => setToUndo(past)}>
            <Undo2 aria-hidden />
            Desfazer
          </Button>
        )}
        {past.isUndone && (
          <Button variant="ghost" size="sm" onClick={() => setReportId(past.id)}>
            Ver o que voltou
          </Button>
        )}
      </>
    ),
  };

  return (
    <section className="mt-8 overflow-hidden card">
      <div className="p-4 md:px-6">
        <h2 className="text-lg font-bold text-navy">Histórico</h2>
        <p className="text-sm text-muted">
          As {UNDOABLE_IMPORTS} últimas importações podem ser desfeitas por {UNDO_DAYS} dias.
        </p>
      </div>
      <Loaded query={history}>
        {({ items }) =>
          items.length > 0 ? (
            <DataTable label="Histórico" columns={[...facts, actions]} rows={items} />
          ) : (
            <EmptyState icon={History} title="Nenhuma importação ainda" />
          )
        }
      </Loaded>
      <ConfirmDialog
        open={toUndo !== undefined}
        title="Desfazer esta importação?"
        description={
          toUndo &&
          `${titleOf(toUndo)}, de ${formatDateTime(toUndo.appliedAt)}. Os produtos alterados voltam ao que eram, e os novos são removidos. O que foi editado, vendido ou importado de novo depois fica como está, e você verá a lista.`
        }
        confirmLabel="Desfazer importação"
        destructive
        busy={undo.isPending}
        onConfirm={() =>
          toUndo && undo.mutate(toUndo.id, { onSettled: () => setToUndo(undefined) })
        }
        onClose={() => setToUndo(undefined)}
      />
      <UndoReportDialog id={reportId} onClose={() => setReportId(undefined)} />
    </section>
  );
}
