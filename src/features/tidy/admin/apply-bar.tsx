import { useMutation } from '@tanstack/react-query';
import { Sparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatProductCount } from '#features/catalog/product-count.ts';
import { persistently } from '#features/import/admin/import-api.ts';
import { UNDO_DAYS } from '#features/import/retention.ts';
import type { ImportPreview } from '#features/import/server/preview-rows.ts';
import { counted } from '#lib/counted.ts';
import { RefusalAlert } from '#ui/admin/refusal-alert.tsx';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { TIDY_KINDS } from '../contracts.ts';
import { KIND_TEXTS } from './kind-texts.ts';
import type { Review } from './review.ts';
import { reviewApi, useIsChoosing } from './tidy-api.ts';

interface ApplyBarProps {
  review: Review;
  onApplied: (outcome: ImportPreview) => void;
}

export function ApplyBar({ review: { id, kinds }, onApplied }: ApplyBarProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const isChoosing = useIsChoosing();
  const apply = useMutation({
    mutationFn: () => persistently(() => reviewApi.apply.$post({ param: { id } })),
    onSuccess: onApplied,
  });
  const ticked = TIDY_KINDS.filter((kind) => kinds[kind].ticked > 0);
  const total = ticked.reduce((sum, kind) => sum + kinds[kind].ticked, 0);

  return (
    <div className="sticky bottom-2 z-10 mt-4 flex items-center justify-between gap-4 card p-3 shadow-raised md:px-6">
      <p className="text-sm">
        <output className="font-bold text-heading">
          {counted(total, 'mudança marcada', 'mudanças marcadas')}
        </output>
        <span className="max-sm:hidden">. Nada muda na loja antes de você aplicar.</span>
      </p>
      <Button disabled={total === 0 || isChoosing} onClick={() => setAsking(true)}>
        <Sparkles aria-hidden />
        Aplicar
      </Button>
      <Dialog
        open={isAsking}
        onClose={() => setAsking(false)}
        title="Aplicar o que está marcado?"
        description={`Vale para as quatro abas. Dá para desfazer por ${UNDO_DAYS} dias.`}
      >
        <div className="space-y-4">
          <ul className="list-disc space-y-1 pl-5">
            {ticked.map((kind) => (
              <li key={kind}>
                <b>{formatProductCount(kinds[kind].ticked)}</b>{' '}
                {KIND_TEXTS[kind].outcome[kinds[kind].ticked === 1 ? 0 : 1]}
              </li>
            ))}
          </ul>
          <RefusalAlert error={apply.error} />
          <Button className="w-full" busy={apply.isPending} onClick={() => apply.mutate()}>
            Arrumar agora
          </Button>
        </div>
      </Dialog>
    </div>
  );
}
