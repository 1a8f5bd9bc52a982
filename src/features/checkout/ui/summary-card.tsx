import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { CartChanges } from '#features/cart/ui/cart-changes.tsx';
import type { Obstacle } from '#features/delivery/freight.ts';
import { PricedLines } from '#features/orders/ui/priced-lines.tsx';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { CouponField } from './coupon-field.tsx';
import type { CheckoutPrice } from './use-checkout-price.ts';

interface SummaryCardProps {
  price: CheckoutPrice;
  obstacle: Obstacle | null;
  /** Why the last submit failed. */
  problem: string | null;
  isSubmitting: boolean;
  isLeaving: boolean;
}

export function SummaryCard(props: SummaryCardProps): ReactNode {
  const { price, obstacle, problem, isSubmitting, isLeaving } = props;
  const isBusy = isSubmitting || isLeaving;
  // A changed cart or an obstacle says the same as the refusal, and better.
  const isExplained = price.status === 'loading' || price.changes.length > 0 || obstacle !== null;

  return (
    <Card title="Resumo do Pedido" className="lg:sticky lg:top-36">
      <div aria-busy={!price.isCurrent} className="dim-when-busy">
        <PricedLines {...price.figures} />
      </div>
      <div className="mt-4 space-y-3">
        <CouponField price={price} />
        <CartChanges changes={price.changes} />
        {obstacle && <p className="text-sm font-semibold text-warning">{obstacle.message}</p>}
        {problem && !isExplained && <Alert variant="destructive">{problem}</Alert>}
        {price.failure && !price.isCurrent && (
          <Alert variant="warning" title="Não foi possível calcular o total">
            <p>{price.failure}</p>
            <Button variant="outline" size="sm" className="mt-2" onClick={price.reload}>
              Tentar novamente
            </Button>
          </Alert>
        )}
        <Button
          type="submit"
          size="lg"
          className="w-full"
          busy={isBusy}
          disabled={!price.isCurrent || obstacle !== null}
        >
          {!isBusy && <Lock aria-hidden />}
          {isSubmitting ? 'Processando...' : 'Finalizar Pedido'}
        </Button>
        <p className="text-center text-sm text-muted">
          <a href="/carrinho" className="link">
            Voltar ao Carrinho
          </a>
        </p>
      </div>
    </Card>
  );
}
