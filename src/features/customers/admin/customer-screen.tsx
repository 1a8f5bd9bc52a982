import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { CreditCard } from '#features/credit/admin/credit-card.tsx';
import { OrderList } from '#features/orders/admin/order-list.tsx';
import { PrivacyCard } from '#features/privacy/admin/privacy-card.tsx';
import { AccessCard } from '#features/staff/admin/access-card.tsx';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { formatDate } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { useCan } from '#ui/admin/use-can.ts';
import { Alert } from '#ui/alert.tsx';
import type { CustomerDetail } from '../admin-contracts.ts';
import { AddressesCard } from './addresses-card.tsx';
import { BlockButton } from './block-button.tsx';
import { ContactCard } from './contact-card.tsx';
import { CustomerBadges } from './customer-badges.tsx';
import { nameOf } from './customer-name.ts';
import { customersApi } from './customers-api.ts';
import { DiscountCard } from './discount-card.tsx';
import { MergeButton } from './merge-button.tsx';
import { NoteCard } from './note-card.tsx';

function CustomerPage({ customer }: { customer: CustomerDetail }): ReactNode {
  const mayErase = useCan('customers.privacy');
  const { spentCents } = customer;
  const spending =
    spentCents === undefined ? '' : ` · ${formatMoney(spentCents).replace(' ', '\u00a0')} pagos`;
  return (
    <>
      <PageHeader
        title={nameOf(customer)}
        description={`Cliente desde ${formatDate(customer.createdAt)} · ${counted(customer.orderCount, 'pedido')}${spending}`}
        back={{ to: '/admin/customers', label: 'Clientes' }}
        badges={<CustomerBadges customer={customer} />}
      >
        {!customer.isAnonymised && (
          <>
            <MergeButton customer={customer} />
            <BlockButton customer={customer} />
          </>
        )}
      </PageHeader>
      {customer.isAnonymised ? (
        <Alert title="Os dados pessoais deste cliente foram apagados">
          Os pedidos continuam aqui, com itens e valores, para fins fiscais.
        </Alert>
      ) : (
        <div className="grid gap-4 @4xl:grid-cols-3">
          <ContactCard customer={customer} />
          <AddressesCard customer={customer} />
          <NoteCard customer={customer} />
          <DiscountCard customer={customer} />
          <AccessCard customer={customer} />
          {mayErase && <PrivacyCard customer={customer} />}
        </div>
      )}
      {!customer.isAnonymised && <CreditCard customerId={customer.id} />}
      <section className="mt-4 overflow-hidden card">
        <h2 className="p-4 text-lg font-bold text-heading">Pedidos</h2>
        <OrderList customerId={customer.id} />
      </section>
    </>
  );
}

export function Screen(): ReactNode {
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['customers', 'detail', id],
    queryFn: () => answerTo(customersApi[':id'].$get({ param: { id } })),
  });
  return (
    <Loaded query={query}>
      {(customer) => <CustomerPage key={customer.id} customer={customer} />}
    </Loaded>
  );
}
