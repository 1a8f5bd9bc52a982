import type { ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { allRejected } from '../rejections.ts';
import { UNDO_DAYS } from '../retention.ts';
import { PREVIEW_ID } from './preview-card.tsx';
import type { PhotoPlan } from './run-import.ts';
import type { StagedList } from './stage-list.ts';

function listOf(...counts: [count: number, one: string, many?: string][]): string {
  const parts = counts.filter(([count]) => count > 0).map((each) => counted(...each));
  return new Intl.ListFormat('pt-BR').format(parts);
}

/** Stands beside the button, which can be pressed while the preview's warnings are out of sight. */
export function PlanSummary({
  list,
  photos,
}: {
  list: StagedList | undefined;
  photos: PhotoPlan;
}): ReactNode {
  const { created = 0, updated = 0, warnings = [] } = list?.preview ?? {};
  const changes = listOf(
    [created, 'produto novo', 'produtos novos'],
    [updated, 'produto alterado', 'produtos alterados'],
    [photos.matched.length, 'foto'],
  );
  const cautions = listOf(
    [warnings.length + (list?.warnings.length ?? 0), 'aviso'],
    [list ? allRejected(list, list.preview).length : 0, 'linha rejeitada', 'linhas rejeitadas'],
  );
  return (
    <>
      <p>
        {changes
          ? `Ao importar: ${changes}. Dá para desfazer por ${UNDO_DAYS} dias.`
          : 'Nada vai mudar na loja.'}
      </p>
      {cautions && (
        <button
          type="button"
          className="min-h-6 text-left link"
          onClick={() => document.getElementById(PREVIEW_ID)?.scrollIntoView()}
        >
          Confira {cautions}
        </button>
      )}
    </>
  );
}
