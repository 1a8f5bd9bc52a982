import type { ReactNode } from 'react';
import type { Customer } from '#features/customers/admin-contracts.ts';
import { InviteCustomerButton } from '#features/customers/admin/invite-customer-button.tsx';
import { useCan } from '#ui/admin/use-can.ts';
import { Card } from '#ui/card.tsx';
import { ChangeRoleButton } from './change-role-button.tsx';
import { RecoveryLinkButton } from './recovery-link-button.tsx';

export function AccessCard({ customer }: { customer: Customer }): ReactNode {
  const managesStaff = useCan('staff.manage');
  const { id, email, role } = customer;
  if (!customer.hasLogin) {
    return (
      <Card
        title="Acesso"
        description="Este cliente não tem conta no site."
        className="grid content-start"
      >
        <InviteCustomerButton customer={customer} />
      </Card>
    );
  }
  if (role && !managesStaff) return null;

  return (
    <Card title="Acesso" description="Ajude quem esqueceu a senha.">
      <div className="grid gap-2">
        <RecoveryLinkButton customer={customer} />
        {managesStaff && <ChangeRoleButton customerId={id} email={email} role={role} />}
      </div>
    </Card>
  );
}
