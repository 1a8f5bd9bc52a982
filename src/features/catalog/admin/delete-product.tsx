import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { toast } from '#ui/toast.ts';
import type { AdminProduct } from '../admin-product-contracts.ts';
import { productsApi } from './products-api.ts';

interface DeleteProductProps {
  product: AdminProduct;
  /** Given on the product's own screen, where the button also shows its name. */
  onRemoved?: () => unknown;
}

export function DeleteProduct({ product: { id, name }, onRemoved }: DeleteProductProps): ReactNode {
  async function remove(): Promise<void> {
    const { isArchived } = await answerTo(productsApi[':id'].$delete({ param: { id } }));
    toast(
      isArchived
        ? { title: 'Produto arquivado', description: 'Ele saiu da loja e continua nos pedidos.' }
        : { title: 'Produto excluído' },
    );
    await onRemoved?.();
  }

  const label = (
    <>
      <Trash2 aria-hidden />
      {onRemoved ? 'Excluir' : <span className="sr-only">Excluir {name}</span>}
    </>
  );
  return (
    <ActionDialog
      opener={{
        label,
        variant: onRemoved ? 'outline' : 'ghost',
        size: 'sm',
        className: 'relative',
      }}
      title="Excluir produto?"
      description={`“${name}” será excluído para sempre. Se já foi vendido, será apenas arquivado.`}
      confirmLabel="Excluir"
      destructive
      run={remove}
    />
  );
}
