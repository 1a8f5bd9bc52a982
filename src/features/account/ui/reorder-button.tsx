import { RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { $cart, addToCart } from '#features/cart/ui/cart-store.ts';
import { fetchFreshProducts } from '#features/cart/ui/fetch-fresh-products.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { productLinesOf } from '#features/orders/goods.ts';
import { counted } from '#lib/counted.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { toastAfterNavigation } from '#ui/toast.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import { planReorder, type Reorder } from '../reorder.ts';
import { reportFailure } from './report-failure.ts';

function headlineOf({ additions }: Reorder): string {
  if (additions.length === 0) return 'Nenhum produto foi adicionado';
  return `${counted(additions.length, 'produto adicionado', 'produtos adicionados')} ao carrinho`;
}

export function ReorderButton({ order }: { order: OrderDetail }): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<Reorder | null>(null);
  usePageRestored(() => setBusy(false));

  const bought = productLinesOf(order);

  async function reorder() {
    setBusy(true);
    try {
      const fresh = await fetchFreshProducts(bought.map(({ productId }) => productId));
      const plan = planReorder(bought, fresh, $cart.get());
      for (const { quantity, ...product } of plan.additions) addToCart(product, quantity);
      if (plan.changes.length === 0) {
        toastAfterNavigation({ title: headlineOf(plan) });
        location.assign('/carrinho');
        return;
      }
      setOutcome(plan);
    } catch (error) {
      reportFailure('Erro ao comprar novamente', error);
    }
    setBusy(false);
  }

  return (
    <>
      <Button variant="outline" busy={isBusy} onClick={reorder}>
        {!isBusy && <RotateCcw aria-hidden />}
        Comprar novamente
      </Button>
      <Dialog
        open={outcome !== null}
        title={outcome ? headlineOf(outcome) : ''}
        description="Veja o que mudou desde aquele pedido."
        onClose={() => setOutcome(null)}
      >
        <ul className="mb-5 space-y-2 text-sm">
          {outcome?.changes.map(({ id, name, message }) => (
            <li key={id + message}>
              <b className="block">{name}</b> {message}
            </li>
          ))}
        </ul>
        <a href="/carrinho" className={buttonClass({ className: 'w-full' })}>
          Ver carrinho
        </a>
      </Dialog>
    </>
  );
}
