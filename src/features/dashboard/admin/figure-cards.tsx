import { clsx } from 'clsx';
import { Banknote, Clock, Package, Users, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { counted } from '#lib/counted.ts';
import { formatMoney } from '#lib/money.ts';
import { formatQuantity } from '#lib/quantity.ts';
import type { Overview } from '../contracts.ts';

function figuresOf({ products, orders, customers }: Overview) {
  return [
    {
      title: 'Total de Produtos',
      icon: Package,
      to: '/admin/products',
      value: formatQuantity(products.total),
      note: `${formatQuantity(products.lowInStock)} com estoque baixo`,
    },
    {
      title: 'Pedidos Pendentes',
      icon: Clock,
      to: '/admin/orders?status=pending',
      value: formatQuantity(orders.pending),
      note: `${counted(orders.total, 'pedido')} no total`,
    },
    {
      title: 'Clientes Cadastrados',
      icon: Users,
      to: '/admin/customers',
      value: formatQuantity(customers),
      note: 'Com ou sem conta no site',
    },
    {
      title: 'Receita Total',
      icon: Wallet,
      to: '/admin/orders',
      value: formatMoney(orders.totalCents),
      note: 'Todos os pedidos',
    },
    {
      title: 'Receita Paga',
      icon: Banknote,
      to: '/admin/orders',
      value: formatMoney(orders.paidCents),
      note: 'Já sem os reembolsos',
    },
  ];
}

export function FigureCards({ overview }: { overview: Overview }): ReactNode {
  return (
    <ul className="grid grid-cols-2 gap-2 @xl:grid-cols-6 @xl:gap-4 @5xl:grid-cols-5">
      {figuresOf(overview).map(({ title, icon: Icon, to, value, note }, index) => (
        <li
          key={title}
          className={clsx(
            'relative card p-3 hover:border-line-strong @xl:p-4 @5xl:col-span-1',
            index < 3 ? '@xl:col-span-2' : '@xl:col-span-3',
            index === 2 && 'col-span-2',
          )}
        >
          <div className="flex items-center justify-between gap-2 text-sm font-semibold text-muted">
            <Link to={to} className="after:absolute after:inset-0">
              {title}
            </Link>
            <Icon aria-hidden className="size-4 shrink-0 text-primary @max-sm:hidden" />
          </div>
          <p className="mt-1 text-lg font-extrabold tracking-tight text-heading @xl:text-2xl">
            {value}
          </p>
          <p className="text-xs text-muted @xl:text-sm">{note}</p>
        </li>
      ))}
    </ul>
  );
}
