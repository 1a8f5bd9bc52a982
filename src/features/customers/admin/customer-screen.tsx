import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { CreditCard } from '#features/credit/admin/credit-card.tsx';
import { OrderList } from '#features/orders/admin/order-list.tsx';
import { PrivacyCard } from '#features/privacy/admin/privacy-card.tsx';
import { AccessCard } from '#features/staff/admin/access-card.tsx';
import { addressLines } from '#lib/address.ts';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { formatDate } from '#lib/dates.ts';
import { formatDocument } from '#lib/document.ts';
import { formatMoney } from '#lib/money.ts';
import { ContactLinks } from '#ui/admin/contact-links.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Alert } from '#ui/alert.tsx';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import type { CustomerDetail } from '../admin-contracts.ts';
import { nameOf } from './customer-name.ts';
import { customersApi } from './customers-api.ts';

function ContactCard({ customer }: { customer: CustomerDetail }): ReactNode {
  const { document, birthDate } = customer;
  return (
    <Card title="Contato">
      {document && <p className="text-sm text-muted">CPF/CNPJ {formatDocument(document)}</p>}
      {birthDate && (
        <p className="text-sm text-muted">Nascimento {birthDate.split('-').reverse().join('/')}</p>
      )}
      <ContactLinks email={customer.email} phone={customer.phone} />
      {customer.addresses.map((address) => (
        <div key={address.id} className="mt-4 text-sm">
          <h3 className="font-bold text-navy">{address.label}</h3>
          <p className="whitespace-pre-line">{addressLines(address).join('\n')}</p>
        </div>
      ))}
    </Card>
  );
}

function CustomerPage({ customer }: { customer: CustomerDetail }): ReactNode {
  return (
    <>
      <PageHeader
        title={nameOf(customer)}
        description={`Cliente desde ${formatDate(customer.createdAt)} · ${counted(customer.orderCount, 'pedido')} · ${formatMoney(customer.spentCents).replace(' ', '\u00a0')} pagos`}
        back={{ to: '/admin/customers', label: 'Clientes' }}
        badges={customer.isAdmin && <Badge>Admin</Badge>}
      />
      {customer.isAnonymised ? (
        <Alert title="Os dados pessoais deste cliente foram apagados">
          Os pedidos continuam aqui, com itens e valores, para fins fiscais.
        </Alert>
      ) : (
        <div className="grid gap-4 @4xl:grid-cols-3">
          <ContactCard customer={customer} />
          <AccessCard customer={customer} />
          <PrivacyCard customer={customer} />
        </div>
      )}
      {!customer.isAnonymised && <CreditCard customerId={customer.id} />}
      <section className="mt-4 overflow-hidden card">
        <h2 className="p-4 text-lg font-bold text-navy">Pedidos</h2>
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
