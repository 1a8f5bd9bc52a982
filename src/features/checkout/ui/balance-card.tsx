import { useCallback, type ReactNode } from 'react';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { isOwedLater } from '#features/payments/pay-later.ts';
import { fetchWaysToPay } from '#features/payments/ui/fetch-ways-to-pay.ts';
import { PixPanel } from '#features/payments/ui/pix-panel.tsx';
import { Card } from '#ui/card.tsx';
import { useLoaded } from '#ui/use-loaded.ts';
import { PayButton } from './pay-button.tsx';

function Ways({ order }: { order: OrderDetail }): ReactNode {
  const { id } = order;
  const ways = useLoaded(useCallback(() => fetchWaysToPay(id), [id]));
  if (ways.status !== 'ready') return null;

  // A prepaid order has its button at the top of the page.
  const isLater = isOwedLater(order);
  const { pix, isOnline } = ways.value;
  const offersOnline = isLater && isOnline;
  if (!pix && !offersOnline) return null;
  return (
    <Card title={isLater ? 'Se quiser, pague agora' : 'Ou faça um Pix direto para a loja'}>
      <div className="space-y-4">
        {pix && <PixPanel charge={pix} />}
        {offersOnline && (
          <PayButton orderId={id} variant="secondary" className="max-sm:w-full print:hidden">
            Pagar pelo site (PIX ou cartão)
          </PayButton>
        )}
      </div>
    </Card>
  );
}

/** The ways to pay what is left. The key keeps a code for an old balance off the screen. */
export function BalanceCard({ order }: { order: OrderDetail }): ReactNode {
  const { balanceCents, paymentsUnderReview } = order;
  if (balanceCents <= 0 || paymentsUnderReview.length > 0) return null;
  return <Ways key={balanceCents} order={order} />;
}
