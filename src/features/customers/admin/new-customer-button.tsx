import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { keyed } from '#lib/random-key.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { ContactFields } from './contact-fields.tsx';
import { customersApi } from './customers-api.ts';

export function NewCustomerButton(): ReactNode {
  const navigate = useNavigate();
  return (
    <ActionDialog
      opener={{ label: 'Novo cliente' }}
      title="Novo cliente"
      confirmLabel="Salvar cliente"
      success={{ title: 'Cliente cadastrado' }}
      run={async ({ fullName = '', phone = '', email, document }, { key }) => {
        const json = { fullName, phone, email, document };
        const { id } = await answerTo(customersApi.index.$post({ json }, keyed(key)));
        await navigate(`/admin/customers/${id}`);
      }}
    >
      <ContactFields />
    </ActionDialog>
  );
}
