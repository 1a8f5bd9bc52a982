import type { ReactNode } from 'react';
import { BulkDialog } from '#features/bulk/admin/bulk-dialog.tsx';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import { toast } from '#ui/toast.ts';
import type { BulkChange } from '../admin-product-contracts.ts';
import { formatProductCount } from '../product-count.ts';
import { productsApi } from './products-api.ts';
import type { ProductSelection } from './use-selection.ts';

interface BulkActionsProps {
  selection: ProductSelection;
  /** Gets the change's id in the import's history. */
  onApplied: (id: string) => void;
}

export function BulkActions({ selection, onApplied }: BulkActionsProps): ReactNode {
  const { inSight: selected, count: selectedCount, total, target } = selection;
  const onDone = (): void => selection.select([]);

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

  // These act at once, so they are offered only for products that were picked by hand.
  const shortcuts = (
    <>
      {selected.some(({ isFeatured }) => !isFeatured) && button('Destacar', { isFeatured: true })}
      {selected.some(({ isFeatured }) => isFeatured) &&
        button('Tirar destaque', { isFeatured: false })}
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
    </>
  );

  return (
    <section
      aria-label="Ações em massa"
      className="sticky bottom-3 z-10 mx-auto mt-3 flex w-fit flex-wrap items-center justify-center gap-2 card p-3 shadow-raised"
    >
      <div className="flex items-center justify-between gap-1 max-sm:w-full">
        <output className="px-1 text-sm font-bold">{counted(selectedCount, 'selecionado')}</output>
        <Button variant="ghost" size="sm" onClick={onDone}>
          Limpar seleção
        </Button>
      </div>
      {selectedCount < total && (
        <Button {...look} className="max-sm:w-full" onClick={selection.selectEveryResult}>
          Selecionar todos os {formatQuantity(total)}
        </Button>
      )}
      <BulkDialog
        target={target}
        count={selectedCount}
        onApplied={(id) => {
          onApplied(id);
          onDone();
        }}
      />
      {'ids' in target && shortcuts}
    </section>
  );
}
