import type { ReactNode } from 'react';
import type { Customer } from '#features/customers/admin-contracts.ts';
import { answerTo } from '#lib/api.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Card } from '#ui/card.tsx';
import { RecoveryLinkButton } from './recovery-link-button.tsx';
import { staffApi } from './staff-api.ts';

const granting = {
  label: 'Tornar administrador',
  consequence:
    'poderá ver e alterar tudo neste painel, inclusive custos e outros administradores. Confirme com a pessoa que a conta é mesmo dela. Se a senha tiver menos de 12 caracteres, ela terá de trocá-la antes de entrar.',
  done: 'Acesso de administrador concedido',
};

const revoking = {
  label: 'Remover administrador',
  consequence:
    'perde o acesso a este painel agora mesmo, e continua como cliente. Os links de nova senha que gerou deixam de valer.',
  done: 'Acesso de administrador removido',
};

export function AccessCard({ customer }: { customer: Customer }): ReactNode {
  const { id, email, isAdmin } = customer;
  if (!customer.hasLogin) {
    return (
      <Card title="Acesso">
        <p className="text-sm text-muted">Este cliente não tem conta no site.</p>
      </Card>
    );
  }

  const { label, consequence, done } = isAdmin ? revoking : granting;
  return (
    <Card title="Acesso" description="Ajude quem esqueceu a senha ou dê acesso a este painel.">
      <div className="grid gap-2">
        <RecoveryLinkButton customer={customer} />
        <ActionDialog
          key={label}
          opener={{ label, variant: 'outline' }}
          title={`${label}?`}
          description={`${email} ${consequence}`}
          confirmLabel={label}
          destructive={isAdmin}
          success={{ title: done }}
          run={() =>
            answerTo(staffApi[':id'].role.$post({ param: { id }, json: { isAdmin: !isAdmin } }))
          }
        />
      </div>
    </Card>
  );
}
