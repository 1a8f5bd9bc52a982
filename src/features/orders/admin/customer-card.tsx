import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDocument } from '#lib/document.ts';
import { ContactLinks } from '#ui/admin/contact-links.tsx';
import { Card } from '#ui/card.tsx';
import type { AdminOrder } from '../admin-contracts.ts';
import { shortOrderId } from '../order-labels.ts';

export function CustomerCard({ order }: { order: AdminOrder }): ReactNode {
  const { name, email, phone, document } = order.customer;
  const greeting = `Olá, ${name.split(' ')[0]}! Sobre o seu pedido #${shortOrderId(order.id)}:`;
  return (
    <Card title="Cliente">
      <Link to={`/admin/customers/${order.customerId}`} className="mb-1 inline-block link">
        {name}
      </Link>
      {document && <p className="text-sm text-muted">CPF/CNPJ {formatDocument(document)}</p>}
      <ContactLinks email={email} phone={phone} greeting={greeting} />
    </Card>
  );
}
