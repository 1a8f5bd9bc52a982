import type { ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';
import type { Customer } from '../admin-contracts.ts';

export function CustomerBadges({ customer }: { customer: Customer }): ReactNode {
  return (
    <>
      {customer.isAdmin && <Badge>Admin</Badge>}
      {customer.isBlocked && <Badge variant="destructive">Bloqueado</Badge>}
    </>
  );
}
