import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { NotebookPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { formatDay } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { whatsAppUrl } from '#lib/whatsapp.ts';
import { DataTable, type Column } from '#ui/admin/data-table.tsx';
import { FilterChips } from '#ui/admin/filter-chips.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import { useListState } from '#ui/admin/use-list-state.ts';
import { buttonClass } from '#ui/button-class.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { accountsQuerySchema, type AccountList, type ListedAccount } from '../admin-contracts.ts';
import { reminderFor } from '../reminder.ts';
import { creditApi } from './credit-api.ts';
import { PayAccountButton } from './pay-account-button.tsx';

function Actions({
  account,
  shop,
}: {
  account: ListedAccount;
  shop: AccountList['shop'];
}): ReactNode {
  const reminder =
    account.overdueCents > 0 && whatsAppUrl(account.phone ?? '', reminderFor(account, shop));
  return (
    <div className="relative flex justify-end gap-2 text-base">
      {reminder && (
        <a
          href={reminder}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: 'outline', size: 'sm' })}
        >
          Lembrar no WhatsApp
        </a>
      )}
      <PayAccountButton account={account} variant="secondary" size="sm" />
    </div>
  );
}

function columnsFor(shop: AccountList['shop']): Column<ListedAccount>[] {
  return [
    {
      header: 'Cliente',
      card: 'title',
      cell: ({ id, name }) => (
        <Link to={`/admin/credit/${id}`} className="row-link">
          {name}
        </Link>
      ),
    },
    { header: 'Vencimento', cell: ({ dueOn }) => (dueOn ? formatDay(dueOn) : '—') },
    {
      header: 'Em atraso',
      align: 'right',
      cell: ({ overdueCents }) =>
        overdueCents > 0 ? <b className="text-danger">{formatMoney(overdueCents)}</b> : '—',
    },
    {
      header: 'Em aberto',
      align: 'right',
      cell: ({ owedCents }) => <b>{formatMoney(owedCents)}</b>,
    },
    {
      header: 'Limite',
      align: 'right',
      cell: ({ limitCents }) => (limitCents === null ? '—' : formatMoney(limitCents)),
    },
    {
      header: 'Ações',
      card: 'end',
      align: 'right',
      cell: (account) => <Actions account={account} shop={shop} />,
    },
  ];
}

const filters = [
  { value: undefined, label: 'Todos' },
  { value: 'overdue', label: 'Em atraso' },
] as const;

export function Screen(): ReactNode {
  const { state, query, update } = useListState(accountsQuerySchema);
  const accounts = useQuery({
    queryKey: ['orders', 'accounts', query],
    queryFn: () => answerTo(creditApi.index.$get({ query })),
    placeholderData: keepPreviousData,
  });
  const { data } = accounts;
  const empty = state.only
    ? { title: 'Ninguém em atraso' }
    : {
        title: 'Ninguém compra fiado ainda',
        description:
          'O dono libera o fiado na página de cada cliente, com um limite e um dia de vencimento.',
      };

  return (
    <>
      <PageHeader
        title="Fiado"
        description={
          data &&
          `${formatMoney(data.owedCents)} em aberto · ${formatMoney(data.overdueCents)} em atraso`
        }
      />
      <div className="overflow-hidden card">
        <div className="border-b p-2">
          <FilterChips
            label="Contas"
            options={filters}
            value={state.only}
            onChange={(only) => update({ only })}
          />
        </div>
        <Loaded query={accounts}>
          {({ items, total, shop }) => (
            <>
              {total === 0 ? (
                <EmptyState icon={NotebookPen} {...empty} />
              ) : (
                <DataTable label="Contas" columns={columnsFor(shop)} rows={items} />
              )}
              <Pagination {...state} total={total} onPage={(page) => update({ page })} />
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}
