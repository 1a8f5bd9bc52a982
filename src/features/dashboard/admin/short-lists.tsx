import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { StatusBadge } from '#features/orders/ui/state-badges.tsx';
import { formatDate } from '#lib/dates.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { SALES_DAYS, type Overview, type ProductFigure } from '../contracts.ts';

interface ShortListProps {
  title: string;
  empty: string;
  rows: { to: string; name: string; note: string; figure: ReactNode }[];
}

function ShortList({ title, empty, rows }: ShortListProps): ReactNode {
  return (
    <Card title={title}>
      {rows.length === 0 && <p className="py-6 text-center text-muted">{empty}</p>}
      <ul className="-my-2 divide-y text-sm">
        {rows.map(({ to, name, note, figure }) => (
          <li key={to} className="relative flex items-center gap-3 py-2.5">
            <div className="min-w-0 flex-1">
              <Link to={to} title={name} className="row-link block truncate">
                {name}
              </Link>
              <p className="truncate text-muted">{note}</p>
            </div>
            <div className="shrink-0 text-right font-semibold tabular-nums">{figure}</div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function amountOf({ quantity, unit }: ProductFigure): string {
  return formatMeasure(quantity, unit);
}

function productRow({ id, name }: ProductFigure) {
  return { to: `/admin/products/${id}/edit`, name };
}

export function RecentOrders({ orders }: { orders: Overview['recentOrders'] }): ReactNode {
  const rows = orders.map((order) => ({
    to: `/admin/orders/${order.id}`,
    name: order.customer.name,
    note: `${formatDate(order.createdAt)} · ${formatMoney(order.totalCents)}`,
    figure: <StatusBadge order={order} />,
  }));
  return <ShortList title="Pedidos Recentes" empty="Nenhum pedido encontrado" rows={rows} />;
}

export function BestSellers({ products }: { products: Overview['bestSellers'] }): ReactNode {
  const rows = products.map((product) => ({
    ...productRow(product),
    note: `${amountOf(product)} em ${SALES_DAYS} dias`,
    figure: formatMoney(product.revenueCents),
  }));
  return (
    <ShortList
      title="Mais Vendidos"
      empty={`Nenhuma venda nos últimos ${SALES_DAYS} dias`}
      rows={rows}
    />
  );
}

export function LowStock({ products }: { products: Overview['lowStock'] }): ReactNode {
  const rows = products.map((product) => ({
    ...productRow(product),
    note: `Ref: ${product.reference}`,
    figure: <Badge variant="destructive">{amountOf(product)}</Badge>,
  }));
  return (
    <ShortList
      title="Produtos em Estoque Baixo"
      empty="Todos os produtos têm estoque adequado"
      rows={rows}
    />
  );
}
