import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDocument } from '#lib/document.ts';
import { ContactLinks } from '#ui/admin/contact-links.tsx';
import { copyText } from '#ui/admin/copy-text.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import type { AdminOrder } from '../admin-contracts.ts';
import { whatsAppMessageFor } from '../whatsapp-message.ts';

export function CustomerCard({ order }: { order: AdminOrder }): ReactNode {
  const { name, email, phone, document } = order.customer;
  return (
    <Card title="Cliente">
      <Link to={`/admin/customers/${order.customerId}`} className="mb-1 inline-block link">
        {name}
      </Link>
      {document && <p className="text-sm text-muted">CPF/CNPJ {formatDocument(document)}</p>}
      <ContactLinks email={email} phone={phone} greeting={whatsAppMessageFor(order)} />
      <Button
        variant="ghost"
        size="sm"
        className="mt-2 w-full print:hidden"
        onClick={() =>
          copyText(order.customerUrl, {
            title: 'Link copiado!',
            description: 'Quem tem este link vê o pedido sem entrar na conta.',
          })
        }
      >
        Copiar link do pedido
      </Button>
    </Card>
  );
}
