import type { ReactNode } from 'react';
import { Card } from '#ui/card.tsx';
import { OutcomeCounts } from './outcome-counts.tsx';
import { Warnings, WhatChanges } from './preview-parts.tsx';
import { PreviewSamples } from './preview-samples.tsx';
import { RejectedRows } from './rejected-rows.tsx';
import type { StagedList } from './stage-list.ts';

export const PREVIEW_ID = 'import-preview';

export function PreviewCard({ list }: { list: StagedList }): ReactNode {
  const { preview } = list;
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
          <WhatChanges preview={preview} />
        </div>
        <Warnings title="Confira antes de importar" warnings={warnings} />
        <RejectedRows list={list} />
        <PreviewSamples preview={preview} />
      </div>
    </Card>
  );
}
