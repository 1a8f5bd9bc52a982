import { useState, type ReactNode } from 'react';
import { formatDateTime } from '#lib/dates.ts';
import { useAction } from '#ui/admin/use-action.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { IMPORT_KINDS } from '../kinds.ts';
import type { PastImport } from '../server/list-imports.ts';
import { importApi, persistently } from './import-api.ts';
import { UndoReportDialog } from './undo-report-dialog.tsx';

export const titleOf = ({ fileName }: PastImport): string => fileName ?? 'Somente fotos';

function consequencesOf(past: PastImport): string {
  const what = `${titleOf(past)}, de ${formatDateTime(past.appliedAt)}.`;
  return past.kind === 'file'
    ? `${what} Os produtos alterados voltam ao que eram, e os novos são removidos. O que foi editado, vendido ou importado de novo depois fica como está, e você verá a lista.`
    : `${what} Os produtos voltam ao que eram. O que foi alterado de novo depois fica como está, e você verá a lista.`;
}

interface Undoing {
  ask: (past: PastImport) => void;
  showReport: (past: PastImport) => void;
  /** To be rendered once, where it outlives the buttons. */
  dialogs: ReactNode;
}

/** Asks, undoes, and then shows what came back. */
export function useUndoDialogs(onUndone?: () => void): Undoing {
  const [toUndo, ask] = useState<PastImport>();
  const [reported, showReport] = useState<PastImport>();
  const undo = useAction({
    run: async (past: PastImport) => {
      await persistently(() => importApi.runs[':id'].undo.$post({ param: { id: past.id } }));
      return past;
    },
    failure: 'Erro ao desfazer',
    onDone(past) {
      showReport(past);
      onUndone?.();
    },
  });
  const { noun } = IMPORT_KINDS[toUndo?.kind ?? 'file'];

  const dialogs = (
    <>
      <ConfirmDialog
        open={toUndo !== undefined}
        title={`Desfazer esta ${noun}?`}
        description={toUndo && consequencesOf(toUndo)}
        confirmLabel={`Desfazer ${noun}`}
        destructive
        busy={undo.isPending}
        onConfirm={() => toUndo && undo.mutate(toUndo, { onSettled: () => ask(undefined) })}
        onClose={() => ask(undefined)}
      />
      <UndoReportDialog past={reported} onClose={() => showReport(undefined)} />
    </>
  );
  return { ask, showReport, dialogs };
}
