import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import type { SaleSeed } from '../quote-contracts.ts';
import { draftFrom, hasItems } from '../sale-draft.ts';
import { quotesApi } from './sales-api.ts';
import { $draft, replaceDraft } from './use-sale-draft.ts';

function Replace({ seed, onDone }: { seed: SaleSeed; onDone: () => void }): ReactNode {
  const [mustAsk] = useState(() => hasItems($draft.get()));
  function replace(): void {
    replaceDraft(draftFrom(seed));
    onDone();
  }
  const start = useEffectEvent(() => mustAsk || replace());
  useEffect(() => void start(), []);

  return (
    <ConfirmDialog
      open={mustAsk}
      title="Há uma venda em andamento"
      description="Abrir o orçamento aqui apaga o que já foi digitado nela."
      confirmLabel="Abrir o orçamento"
      cancelLabel="Continuar a venda"
      onConfirm={replace}
      onClose={onDone}
    />
  );
}

/** Starts the sale from an orçamento, without dropping a half-made one in silence. */
export function SeedLoader({ id, onDone }: { id: string; onDone: () => void }): ReactNode {
  const seed = useQuery({
    queryKey: ['quotes', 'seed', id],
    queryFn: () => answerTo(quotesApi[':id'].seed.$get({ param: { id: encodeURIComponent(id) } })),
    gcTime: 0,
  });
  return <Loaded query={seed}>{(loaded) => <Replace seed={loaded} onDone={onDone} />}</Loaded>;
}
