import { useStore } from '@nanostores/react';
import { ArrowLeft, ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { Alert } from '#ui/alert.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { Spinner } from '#ui/spinner.tsx';
import { CartChanges } from './cart-changes.tsx';
import { CartRow } from './cart-row.tsx';
import { $cart, clearCart } from './cart-store.ts';
import { CartSummary } from './cart-summary.tsx';
import { requestedProductId, type FetchHeldLines } from './open-cart.ts';
import { useOpenedCart } from './use-opened-cart.ts';

interface CartScreenProps {
  whatsApp: string;
  modes: DeliveryModes;
  /** The cart is an unpaid order already, whose prices are frozen, so it is not to be refreshed. */
  isOrdered: boolean;
  fetchHeld: FetchHeldLines;
}

export function CartScreen({ whatsApp, modes, isOrdered, fetchHeld }: CartScreenProps): ReactNode {
  const lines = useStore($cart);
  const { status, changes, stockById, retry } = useOpenedCart(isOrdered, fetchHeld);

  if (status === 'loading' && requestedProductId()) return <Spinner />;

  return (
    <div className="space-y-4">
      {status === 'failed' && (
        <Alert variant="warning" title="Não foi possível conferir preços e estoque">
          <p>Seu carrinho está guardado, e os valores são conferidos de novo antes do pagamento.</p>
          <Button variant="outline" size="sm" className="mt-2" onClick={retry}>
            Tentar novamente
          </Button>
        </Alert>
      )}
      <CartChanges changes={changes} />
      {lines.length === 0 ? (
        <div className="card">
          <EmptyState
            icon={ShoppingCart}
            title="Seu carrinho está vazio"
            titleAs="h2"
            description="Encontre o que a sua obra precisa e receba sem sair do canteiro."
          >
            <a href="/produtos" className={buttonClass()}>
              Ver Produtos
            </a>
          </EmptyState>
        </div>
      ) : (
        <div className="grid items-start gap-4 lg:grid-cols-[1fr_22rem] lg:gap-6">
          <div className="min-w-0 card px-4 md:px-6">
            <ul aria-label="Itens do carrinho" className="divide-y">
              {lines.map((line) => (
                <CartRow key={line.id} line={line} stock={stockById.get(line.id) ?? null} />
              ))}
            </ul>
            <div className="flex flex-wrap justify-between border-t py-3 *:-mx-3">
              <a href="/produtos" className={buttonClass({ variant: 'ghost', size: 'sm' })}>
                <ArrowLeft aria-hidden />
                Continuar Comprando
              </a>
              <Button variant="ghost" size="sm" onClick={clearCart}>
                Limpar Carrinho
              </Button>
            </div>
          </div>
          <CartSummary lines={lines} whatsApp={whatsApp} modes={modes} />
        </div>
      )}
    </div>
  );
}
