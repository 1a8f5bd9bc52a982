import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { formatDay } from '#lib/dates.ts';
import { formatDocument } from '#lib/document.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { ContactLinks } from '#ui/admin/contact-links.tsx';
import { Card } from '#ui/card.tsx';
import type { CustomerDetail } from '../admin-contracts.ts';
import { ContactFields } from './contact-fields.tsx';
import { customersApi } from './customers-api.ts';

export function ContactCard({ customer }: { customer: CustomerDetail }): ReactNode {
  const { id, fullName, phone, email, document, birthDate } = customer;
  const edit = (
    <ActionDialog
      opener={{ label: 'Editar contato', variant: 'outline', size: 'sm' }}
      title="Editar contato"
      description="Os pedidos já feitos não mudam."
      confirmLabel="Salvar"
      success={{ title: 'Cliente atualizado' }}
      editing={{ fullName, phone, email, document }}
      run={(typed, { seen }) => {
        // Someone who signed up on the site may have given no phone yet.
        const json = { ...typed, phone: phone ? typed.phone : typed.phone || undefined, seen };
        return answerTo(customersApi[':id'].$patch({ param: { id }, json }));
      }}
    >
      <ContactFields customer={customer} />
    </ActionDialog>
  );

  return (
    <Card title="Contato" action={edit}>
      {document && <p className="text-sm text-muted">CPF/CNPJ {formatDocument(document)}</p>}
      {birthDate && <p className="text-sm text-muted">Nascimento {formatDay(birthDate)}</p>}
      <ContactLinks email={email} phone={phone} />
    </Card>
  );
}
