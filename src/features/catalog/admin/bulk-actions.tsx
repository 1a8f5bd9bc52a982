import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import { Select } from '#ui/field.tsx';
import { toast } from '#ui/toast.ts';
import type { AdminProduct, BulkChange } from '../admin-product-contracts.ts';
import { formatProductCount } from '../product-count.ts';
import { useCategories } from './categories-api.ts';
import { CategoryOptions } from './category-options.tsx';
import { productsApi } from './products-api.ts';

interface BulkActionsProps {
  selected: readonly AdminProduct[];
  onDone: () => void;
}

export function BulkActions({ selected, onDone }: BulkActionsProps): ReactNode {
  const categories = useCategories().data ?? [];

  async function apply(change: BulkChange['change']): Promise<void> {
    const json = { ids: selected.map(({ id }) => id), change };
    const { count } = await answerTo(productsApi.bulk.$post({ json }));
    toast({ title: counted(count, 'produto atualizado', 'produtos atualizados') });
    onDone();
  }
  const action = useAction({ run: apply });
  const look = { variant: 'outline', size: 'sm' } as const;
  const button = (label: string, change: BulkChange['change']): ReactNode => (
    <Button {...look} disabled={action.isPending} onClick={() => action.mutate(change)}>
      {label}
    </Button>
  );

  return (
    <section
      aria-label="Ações em massa"
      className="sticky bottom-3 z-10 mx-auto mt-3 flex w-fit flex-wrap items-center justify-center gap-2 card p-3 shadow-raised"
    >
      <div className="flex items-center justify-between gap-1 max-sm:w-full">
        <output className="px-1 text-sm font-bold">
          {counted(selected.length, 'selecionado')}
        </output>
        <Button variant="ghost" size="sm" onClick={onDone}>
          Limpar seleção
        </Button>
      </div>
      {selected.some(({ isFeatured }) => !isFeatured) && button('Destacar', { isFeatured: true })}
      {selected.some(({ isFeatured }) => isFeatured) &&
        button('Tirar destaque', { isFeatured: false })}
      <ActionDialog
        opener={{ ...look, label: 'Mover' }}
        title={`Mover ${formatProductCount(selected.length)}`}
        confirmLabel="Mover"
        run={({ placeId = '' }) => apply({ placeId })}
      >
        <Select label="Para a categoria" name="placeId" required>
          <option value="">Escolha a categoria</option>
          <CategoryOptions categories={categories} />
        </Select>
      </ActionDialog>
      {selected.some(({ isActive }) => isActive) ? (
        <ActionDialog
          opener={{ ...look, label: 'Arquivar' }}
          title={`Arquivar ${formatProductCount(selected.length)}?`}
          description="O que é arquivado sai da loja. Para trazer de volta, abra Arquivados."
          confirmLabel="Arquivar"
          run={() => apply({ isActive: false })}
        />
      ) : (
        button('Desarquivar', { isActive: true })
      )}
    </section>
  );
}
