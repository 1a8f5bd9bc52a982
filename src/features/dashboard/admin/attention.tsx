import {
  ChevronRight,
  CircleAlert,
  HandCoins,
  PackageX,
  Truck,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { orderTasks, type OrderTask } from '#features/orders/admin-contracts.ts';
import { useOrderActivity } from '#features/orders/admin/use-order-activity.ts';
import { counted } from '#lib/counted.ts';

/** An order that is still to pay waits for its buyer, not for the shop. */
type ShopTask = Exclude<OrderTask, 'pay'>;

const tasks: Record<ShopTask, { icon: LucideIcon; one: string; many: string }> = {
  dispatch: { icon: Truck, one: 'pedido a enviar', many: 'pedidos a enviar' },
  review: {
    icon: CircleAlert,
    one: 'pedido com pagamento a revisar',
    many: 'pedidos com pagamento a revisar',
  },
  refund: {
    icon: Undo2,
    one: 'pedido a reembolsar',
    many: 'pedidos a reembolsar',
  },
  collect: { icon: HandCoins, one: 'pedido a receber', many: 'pedidos a receber' },
  withdrawal: { icon: PackageX, one: 'desistência a responder', many: 'desistências a responder' },
};

export function Attention(): ReactNode {
  const counts = useOrderActivity()?.tasks;
  const waiting = orderTasks.filter((task) => task !== 'pay').filter((task) => counts?.[task]);
  if (!counts || waiting.length === 0) return null;

  return (
    <section>
      <h2 className="mb-2 font-bold text-heading">Precisa de atenção</h2>
      <ul className="flex flex-wrap gap-x-4 gap-y-2">
        {waiting.map((task) => {
          const { icon: Icon, one, many } = tasks[task];
          return (
            <li key={task} className="flex-1 basis-72">
              <Link
                to={`/admin/orders?task=${task}`}
                className="flex h-full min-h-12 items-center gap-3 rounded-xl border border-warning-line bg-warning-soft px-4 py-2 font-bold text-heading hover:underline"
              >
                <Icon aria-hidden className="size-5 shrink-0 text-warning" />
                <span className="flex-1">{counted(counts[task], one, many)}</span>
                <ChevronRight aria-hidden className="size-4 shrink-0" />
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
