import type { ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { Alert } from '#ui/alert.tsx';
import { Card } from '#ui/card.tsx';
import { OutcomeCounts } from './outcome-counts.tsx';
import { PreviewSamples } from './preview-samples.tsx';
import { RejectedRows } from './rejected-rows.tsx';
import type { StagedList } from './stage-list.ts';

export const PREVIEW_ID = 'import-preview';

export function PreviewCard({ list }: { list: StagedList }): ReactNode {
  const { preview } = list;
  const { changesByAspect, newCategories } = preview;
  const warnings = [...preview.warnings, ...list.warnings];

  return (
    <Card
      title="Prévia"
      description="O que vai acontecer. Produtos que não estão na planilha e células em branco não mudam nada."
    >
      <div id={PREVIEW_ID} className="space-y-5">
        <div className="space-y-2 text-sm">
          <OutcomeCounts list={list} />
          {preview.created + preview.updated === 0 && preview.unchanged > 0 && (
            <p className="font-semibold">O catálogo já está igual a esta planilha.</p>
          )}
          {changesByAspect.length > 0 && (
            <p>
              <span className="font-bold text-navy">O que muda:</span>{' '}
              {changesByAspect
                .map(({ label, count }) => `${label} (${counted(count, 'produto')})`)
                .join(', ')}
              .
            </p>
          )}
          {newCategories.count > 0 && (
            <p>
              <span className="font-bold text-navy">
                {counted(newCategories.count, 'categoria nova', 'categorias novas')}:
              </span>{' '}
              {newCategories.names.join(', ')}
              {newCategories.count > newCategories.names.length ? ', …' : '.'}
            </p>
          )}
        </div>
        {warnings.length > 0 && (
          <Alert variant="warning" title="Confira antes de importar">
            <ul className="list-disc space-y-1 pl-4">
              {warnings.map((warning) => (
                <li key={warning}>{warning}</li>
              ))}
            </ul>
          </Alert>
        )}
        <RejectedRows list={list} />
        <PreviewSamples preview={preview} />
      </div>
    </Card>
  );
}
