import { useStore } from '@nanostores/react';
import { ArrowLeft, ShoppingCart } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { Alert } from '#ui/alert.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { fetchAhead } from '#ui/fetch-ahead.ts';
import { Spinner } from '#ui/spinner.tsx';
import type { Figures } from '../contracts.ts';
import { stillTrue } from '../notices.ts';
import { rememberedFigures, rememberedLine } from '../remembered-figures.ts';
import { CartChanges } from './cart-changes.tsx';
import { CartDelivery } from './cart-delivery.tsx';
import { cartRequest } from './cart-request.ts';
import { CartRow } from './cart-row.tsx';
import { $cart } from './cart-store.ts';
import { CartSummary } from './cart-summary.tsx';
import { requestedProductId, type FetchHeldLines } from './check-cart.ts';
import { EstimateButton } from './estimate-button.tsx';
import { $notices, dismissNotices } from './refresh-cart.ts';
import { UndoBar } from './undo-bar.tsx';
import { useCartDestination, type CartDestination } from './use-cart-destination.ts';
import { usePricedCart } from './use-priced-cart.ts';
import { useRemovals } from './use-removals.ts';

interface CartScreenProps {
  whatsApp: string;
  allowsGuests: boolean;
  modes: DeliveryModes;
  /** The frozen figures of the unpaid order that this cart already is, going there, if it is one. */
  orderedTo: (destination: CartDestination) => Figures | 'loading' | null;
  fetchHeld: FetchHeldLines;
}

export function CartScreen({
  whatsApp,
  allowsGuests,
  modes,
  orderedTo,
  fetchHeld,
}: CartScreenProps): ReactNode {
  const lines = useStore($cart);
  const notices = useStore($notices);
  const removals = useRemovals();
  const destination = useCartDestination(modes);
  const ordered = orderedTo(destination);
  const request = cartRequest(lines, destination);
  const price = usePricedCart(request, { isFrozen: ordered !== null, fetchHeld });
  // With no answer on its way, the last one would stand beside quantities that it is not about.
  const priced = price.failure ? null : price.priced;
  const known = ordered === 'loading' ? null : (ordered ?? priced);
  const figures = known ?? rememberedFigures(lines);
  const figuresById = new Map(figures.lines.map((line) => [line.productId, line]));
  const isStale = ordered ? ordered === 'loading' : price.status !== 'ready';

  useEffect(() => {
    if (lines.length > 0) fetchAhead();
  }, [lines]);

  if (price.status === 'loading' && requestedProductId()) return <Spinner />;

  const undoBar = <UndoBar removal={removals.last} onUndo={removals.undo} />;
  return (
    <div className="space-y-4">
      {price.failure && (
        <Alert variant="warning" title="Não foi possível conferir preços e estoque">
          <p>{price.failure}</p>
          <p>Seu carrinho está guardado, e os valores são conferidos de novo antes do pagamento.</p>
          <Button variant="outline" size="sm" className="mt-2" onClick={price.reload}>
            Tentar novamente
          </Button>
        </Alert>
      )}
      <CartChanges changes={stillTrue(notices, lines)} onDismiss={dismissNotices} />
      {lines.length === 0 ? (
        <div>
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
          {undoBar}
        </div>
      ) : (
        <div className="grid items-start gap-4 lg:grid-cols-[1fr_22rem] lg:gap-6">
          <div className="min-w-0">
            <div className="card px-4 md:px-6">
              <ul aria-label="Itens do carrinho" className="divide-y">
                {lines.map((line) => (
                  <CartRow
                    key={line.id}
                    line={line}
                    stock={price.stockById.get(line.id) ?? null}
                    figures={figuresById.get(line.id) ?? rememberedLine(line)}
                    isStale={isStale}
                    onRemove={() => removals.remove([line])}
                  />
                ))}
              </ul>
              <div className="flex flex-wrap justify-between border-t py-3 *:-mx-3">
                <a href="/produtos" className={buttonClass({ variant: 'ghost', size: 'sm' })}>
                  <ArrowLeft aria-hidden />
                  Continuar Comprando
                </a>
                <Button variant="ghost" size="sm" onClick={() => removals.remove(lines)}>
                  Limpar Carrinho
                </Button>
              </div>
            </div>
            {undoBar}
          </div>
          <CartSummary
            lines={lines}
            whatsApp={whatsApp}
            allowsGuests={allowsGuests}
            figures={figures}
            isStale={isStale}
            destination={destination}
            estimateButton={
              <EstimateButton request={request} fetchHeld={fetchHeld} onOutdated={price.reload} />
            }
          >
            <CartDelivery modes={modes} destination={destination} price={price} />
          </CartSummary>
        </div>
      )}
    </div>
  );
}
