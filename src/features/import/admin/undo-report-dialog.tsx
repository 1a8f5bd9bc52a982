import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { IMPORT_KINDS } from '../kinds.ts';
import type { PastImport } from '../server/list-imports.ts';
import type { UndoReport } from '../undo-rules.ts';
import { FaultList } from './fault-list.tsx';
import { importApi } from './import-api.ts';

function Report({ restored, removed, removedCategories, kept, keptCount }: UndoReport): ReactNode {
  const faults = kept.map(({ reference, name, reason }) => ({
    name: `${name} (Ref: ${reference})`,
    reason,
  }));
  const changes = [
    restored > 0 && counted(restored, 'produto voltou ao que era', 'produtos voltaram ao que eram'),
    removed > 0 && counted(removed, 'produto novo foi removido', 'produtos novos foram removidos'),
    removedCategories > 0 &&
      counted(removedCategories, 'categoria nova foi removida', 'categorias novas foram removidas'),
  ].filter((change) => change !== false);
  return (
    <div className="space-y-4">
      <ul className="list-disc space-y-1 pl-5">
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
        {changes.length === 0 && <li>Nenhum produto mudou</li>}
      </ul>
      {keptCount > 0 && (
        <section className="space-y-2">
          <h3 className="font-bold text-warning">
            {counted(
              keptCount,
              'produto tem algo que ficou como está',
              'produtos têm algo que ficou como está',
            )}
          </h3>
          <FaultList label="O que ficou como está" faults={faults} total={keptCount} />
        </section>
      )}
    </div>
  );
}

export function UndoReportDialog({
  past,
  onClose,
}: {
  past: PastImport | undefined;
  onClose: () => void;
}): ReactNode {
  const id = past?.id;
  const { noun } = IMPORT_KINDS[past?.kind ?? 'file'];
  const report = useQuery({
    queryKey: ['import', 'undo', id],
    queryFn: id ? () => answerTo(importApi.runs[':id'].undo.$get({ param: { id } })) : skipToken,
  });
  return (
    <Dialog
      wide
      open={id !== undefined}
      onClose={onClose}
      title={`${noun.charAt(0).toUpperCase()}${noun.slice(1)} desfeita`}
    >
      <Loaded query={report}>{(data) => <Report {...data} />}</Loaded>
    </Dialog>
  );
}
