import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { formatDateTime } from '#lib/dates.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { DataTable, type Column } from '#ui/admin/data-table.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import type { LedgerEntry } from '../admin-contracts.ts';
import { stockApi } from './stock-api.ts';

const PAGE_SIZE = 10;

const kindLabels: Record<LedgerEntry['kind'], string> = {
  count: 'Contagem',
  reserve: 'Reserva',
  release: 'Reserva desfeita',
  dispatch: 'Envio',
  return: 'Devolução',
};

function signed(change: number): string {
  return change === 0 ? '—' : `${change > 0 ? '+' : '−'}${formatQuantity(Math.abs(change))}`;
}

const columnsIn = (unit: string): Column<LedgerEntry>[] => [
  { header: 'Movimento', card: 'title', cell: ({ kind }) => <strong>{kindLabels[kind]}</strong> },
  { header: 'Data', card: 'inline', cell: ({ createdAt }) => formatDateTime(createdAt) },
  {
    header: 'Origem',
    card: 'line',
    cell: ({ orderId, note, actor }) => (
      <span className="text-muted">
        {orderId && (
          <Link to={`/admin/orders/${orderId}`} className="mr-2 link">
            Ver pedido
          </Link>
        )}
        {[note, actor].filter(Boolean).join(' · ')}
      </span>
    ),
  },
  { header: 'Reservado', align: 'right', cell: ({ reservedChange }) => signed(reservedChange) },
  { header: 'No depósito', align: 'right', cell: ({ onHandChange }) => signed(onHandChange) },
  { header: 'Saldo', align: 'right', cell: ({ onHand }) => formatMeasure(onHand, unit) },
];

export function LedgerCard({ id, unit }: { id: string; unit: string }): ReactNode {
  const [page, setPage] = useState(1);
  const query = { page: String(page), pageSize: String(PAGE_SIZE) };
  const ledger = useQuery({
    queryKey: ['products', 'ledger', id, page],
    queryFn: () => answerTo(stockApi[':id'].ledger.$get({ param: { id }, query })),
    placeholderData: keepPreviousData,
  });

  return (
    <section className="overflow-hidden card">
      <h2 className="p-4 text-lg font-bold text-heading">Movimentações de estoque</h2>
      <Loaded query={ledger}>
        {({ items, total }) => (
          <>
            {total > 0 ? (
              <DataTable label="Movimentações de estoque" columns={columnsIn(unit)} rows={items} />
            ) : (
              <p className="px-4 pb-4 text-muted">Nenhuma movimentação ainda.</p>
            )}
            <Pagination page={page} pageSize={PAGE_SIZE} total={total} onPage={setPage} />
          </>
        )}
      </Loaded>
    </section>
  );
}
