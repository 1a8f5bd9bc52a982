import { History, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { formatDateTime } from '#lib/dates.ts';
import { DataTable, type Column } from '#ui/admin/data-table.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { UNDO_DAYS, UNDOABLE_IMPORTS } from '../retention.ts';
import type { PastImport } from '../server/list-imports.ts';
import { useHistory } from './use-history.ts';
import { titleOf, useUndoDialogs } from './use-undo-dialogs.tsx';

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
    header: 'Arquivo ou alteração',
    card: 'title',
    cell: (past) => (
      <>
        <span className="font-bold wrap-anywhere text-heading">{titleOf(past)}</span>{' '}
        {past.isUndone && <Badge variant="secondary">Desfeita</Badge>}
      </>
    ),
  },
  {
    header: 'Quando',
    card: 'line',
    cell: ({ appliedAt, actorEmail, keyName }) => (
      <>
        <p>{formatDateTime(appliedAt)}</p>
        <p className="wrap-anywhere text-muted">
          {keyName ? `Chave ${keyName}` : (actorEmail ?? 'Linha de comando')}
        </p>
      </>
    ),
  },
  { header: 'Resultado', card: 'line', cell: outcomeOf },
];

export function ImportHistory({ onUndone }: { onUndone: () => void }): ReactNode {
  const history = useHistory();
  const undoing = useUndoDialogs(onUndone);

  const actions: Column<PastImport> = {
    header: 'Ações',
    card: 'end',
    align: 'right',
    cell: (past) => (
      <>
        {past.canUndo && (
          <Button variant="outline" size="sm" onClick={() => undoing.ask(past)}>
            <Undo2 aria-hidden />
            Desfazer
          </Button>
        )}
        {past.isUndone && (
          <Button variant="ghost" size="sm" onClick={() => undoing.showReport(past)}>
            Ver o que voltou
          </Button>
        )}
      </>
    ),
  };

  return (
    <section className="mt-8 overflow-hidden card">
      <div className="p-4 md:px-6">
        <h2 className="text-lg font-bold text-heading">Histórico</h2>
        <p className="text-sm text-muted">
          As {UNDOABLE_IMPORTS} últimas importações, arrumações e alterações em massa podem ser
          desfeitas por {UNDO_DAYS} dias.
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
      {undoing.dialogs}
    </section>
  );
}
