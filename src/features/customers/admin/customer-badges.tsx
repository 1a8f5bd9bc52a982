import type { ReactNode } from 'react';
import { roleLabels } from '#lib/permissions.ts';
import { Badge } from '#ui/badge.tsx';
import type { Customer } from '../admin-contracts.ts';

export function CustomerBadges({ customer }: { customer: Customer }): ReactNode {
  return (
    <>
      {customer.role && (
        <Badge>{customer.role === 'owner' ? 'Admin' : roleLabels[customer.role]}</Badge>
      )}
      {customer.isBlocked && <Badge variant="destructive">Bloqueado</Badge>}
    </>
  );
}
