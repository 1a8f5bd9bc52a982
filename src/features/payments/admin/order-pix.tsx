import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { fetchWaysToPay } from '../ui/fetch-ways-to-pay.ts';
import { PixPanel } from '../ui/pix-panel.tsx';

/** The balance as a Pix, if the shop has a key. The order and its sheet are of use without it. */
export function OrderPix({ order, isPaper }: { order: OrderDetail; isPaper?: boolean }): ReactNode {
  const { id, balanceCents } = order;
  const { data } = useQuery({
    queryKey: ['orders', 'ways-to-pay', id, balanceCents],
    queryFn: () => fetchWaysToPay(id),
    enabled: balanceCents > 0,
  });
  if (!data?.pix) return null;
  if (isPaper) return <PixPanel charge={data.pix} isPaper />;
  return (
    <div className="mt-4 border-t pt-4">
      <PixPanel
        charge={data.pix}
        advice="O banco não avisa a loja: confira o extrato antes de registrar o pagamento."
      />
    </div>
  );
}
