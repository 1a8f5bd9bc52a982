import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { counted } from '#lib/counted.ts';
import { formatDate } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { formatPhone } from '#lib/phone.ts';
import { Avatar } from '#ui/admin/avatar.tsx';
import type { Column } from '#ui/admin/data-table.tsx';
import type { Customer, CustomerQuery } from '../admin-contracts.ts';
import { CustomerBadges } from './customer-badges.tsx';
import { nameOf } from './customer-name.ts';

function Identity({ customer }: { customer: Customer }): ReactNode {
  return (
    <div className="flex items-center gap-3">
      <Avatar name={customer.fullName} fallback="CL" />
      <div className="min-w-0">
        <Link to={`/admin/customers/${customer.id}`} className="row-link mr-2">
          {nameOf(customer)}
        </Link>
        <CustomerBadges customer={customer} />
        <p className="text-xs text-muted">ID: {customer.id.slice(0, 8)}</p>
      </div>
    </div>
  );
}

export const customerColumns: Column<Customer, CustomerQuery['sort']>[] = [
  {
    header: 'Cliente',
    card: 'title',
    className: '@3xl:max-w-80',
    sort: { ascending: 'name', descending: 'name-desc' },
    cell: (customer) => <Identity customer={customer} />,
  },
  {
    header: 'Contato',
    card: 'line',
    className: '@3xl:max-w-64',
    cell: ({ email, phone }) => (
      <>
        <p className="truncate">{email}</p>
        {phone && <p className="text-muted">{formatPhone(phone)}</p>}
      </>
    ),
  },
  {
    header: 'Compras',
    cell: ({ orderCount, spentCents }) =>
      orderCount === 0
        ? 'Nenhuma'
        : counted(orderCount, 'pedido') +
          (spentCents === undefined ? '' : ` · ${formatMoney(spentCents)}`),
  },
  {
    header: 'Cadastro',
    sort: { ascending: 'oldest', descending: 'newest', first: 'descending' },
    cell: ({ createdAt }) => formatDate(createdAt),
  },
  { header: 'Última atualização', cell: ({ updatedAt }) => formatDate(updatedAt) },
];
