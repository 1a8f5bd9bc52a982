import { Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useOrderActivity } from '#features/orders/admin/use-order-activity.ts';
import { formatQuantity } from '#lib/quantity.ts';

/** Stands in for the menu's count of orders while the menu is closed, as it is on a phone. */
export function DispatchShortcut(): ReactNode {
  const count = useOrderActivity()?.tasks.dispatch;
  if (!count) return null;
  return (
    <Link
      to="/admin/orders?task=dispatch"
      className="flex min-h-9 items-center gap-1.5 rounded-full bg-highlight px-3 text-sm font-bold whitespace-nowrap text-brand-deep"
    >
      <Truck aria-hidden className="size-4" />
      {formatQuantity(count)} a enviar
    </Link>
  );
}
