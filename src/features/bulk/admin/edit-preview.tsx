import { useState, type ReactNode } from 'react';
import { formatProductCount } from '#features/catalog/product-count.ts';
import { importApi, persistently } from '#features/import/admin/import-api.ts';
import { Warnings, WhatChanges } from '#features/import/admin/preview-parts.tsx';
import { PreviewSamples } from '#features/import/admin/preview-samples.tsx';
import type { ImportPreview } from '#features/import/server/preview-rows.ts';
import { counted } from '#lib/counted.ts';
import { RefusalAlert } from '#ui/admin/refusal-alert.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import type { StagedEdit } from '../server/stage-bulk-edit.ts';

interface EditPreviewProps {
  staged: StagedEdit & { preview: ImportPreview };
  onBack: () => void;
  onApplied: (id: string) => void;
}

export function EditPreview({ staged, onBack, onApplied }: EditPreviewProps): ReactNode {
  const { id, title, warnings } = staged;
  const [preview, setPreview] = useState(staged.preview);
  const { updated, unchanged, fingerprint } = preview;
  const apply = useAction({
    async run() {
      const call = { param: { id }, json: { fingerprint } };
      const answer = await persistently(() => importApi.runs[':id'].apply.$post(call));
      // Before the list is refreshed: that may empty the selection, and take this dialog with it.
      if (answer.isApplied) onApplied(id);
      else setPreview(answer.preview);
      return answer.isApplied;
    },
    failure: null,
  });

  return (
    <div className="@container space-y-4">
      <div className="space-y-1 text-sm">
        <h3 className="text-base font-bold text-heading">Prévia: {title}</h3>
        {updated === 0 && <p className="font-semibold">Nenhum produto mudaria.</p>}
        <WhatChanges preview={preview} />
        {unchanged > 0 && (
          <p>{counted(unchanged, 'produto fica igual', 'produtos ficam iguais')}.</p>
        )}
      </div>
      <Warnings title="Confira antes de aplicar" warnings={[...preview.warnings, ...warnings]} />
      <PreviewSamples preview={preview} />
      <div className="sticky -bottom-5 -mb-5 space-y-3 border-t bg-surface py-4 md:-bottom-6 md:-mb-6">
        {apply.data === false && (
          <Alert variant="warning" title="O catálogo mudou depois da prévia">
            Nada foi alterado. A prévia foi atualizada: confira e aplique de novo.
          </Alert>
        )}
        <RefusalAlert error={apply.error} />
        <div className="flex flex-wrap-reverse justify-end gap-3 max-sm:*:flex-auto">
          <Button variant="outline" disabled={apply.isPending} onClick={onBack}>
            Voltar
          </Button>
          <Button disabled={updated === 0} busy={apply.isPending} onClick={() => apply.mutate()}>
            Aplicar a {formatProductCount(updated)}
          </Button>
        </div>
      </div>
    </div>
  );
}
