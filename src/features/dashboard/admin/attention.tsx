import { ChevronRight, CircleAlert, PackageX, Truck, Undo2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { orderTasks, type OrderTask } from '#features/orders/admin-contracts.ts';
import { useOrderActivity } from '#features/orders/admin/use-order-activity.ts';
import { counted } from '#lib/counted.ts';

const tasks: Record<OrderTask, { icon: LucideIcon; one: string; many: string }> = {
  dispatch: { icon: Truck, one: 'pedido pago a enviar', many: 'pedidos pagos a enviar' },
  review: {
    icon: CircleAlert,
    one: 'pedido com pagamento a revisar',
    many: 'pedidos com pagamento a revisar',
  },
  refund: {
    icon: Undo2,
    one: 'pedido cancelado a reembolsar',
    many: 'pedidos cancelados a reembolsar',
  },
  withdrawal: { icon: PackageX, one: 'desistência a responder', many: 'desistências a responder' },
};

export function Attention(): ReactNode {
  const counts = useOrderActivity()?.tasks;
  const waiting = orderTasks.filter((task) => counts?.[task]);
  if (!counts || waiting.length === 0) return null;

  return (
    <section>
      <h2 className="mb-2 font-bold text-navy">Precisa de atenção</h2>
      <ul className="flex flex-wrap gap-x-4 gap-y-2">
        {waiting.map((task) => {
          const { icon: Icon, one, many } = tasks[task];
          return (
            <li key={task} className="flex-1 basis-72">
              <Link
                to={`/admin/orders?task=${task}`}
                className="flex h-full min-h-12 items-center gap-3 rounded-xl border border-yellow bg-warning-soft px-4 py-2 font-bold text-navy hover:underline"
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
