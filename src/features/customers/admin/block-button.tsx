import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import type { Customer } from '../admin-contracts.ts';
import { nameOf } from './customer-name.ts';
import { customersApi } from './customers-api.ts';

const blocking = {
  verb: 'Bloquear',
  description:
    'Não fará novos pedidos, nem no site nem no balcão. Continua vendo e pagando os que já tem.',
  done: 'Cliente bloqueado',
};
const unblocking = {
  verb: 'Desbloquear',
  description: 'Volta a poder fazer pedidos.',
  done: 'Cliente desbloqueado',
};

export function BlockButton({ customer }: { customer: Customer }): ReactNode {
  const { id, isBlocked } = customer;
  const { verb, description, done } = isBlocked ? unblocking : blocking;
  return (
    <ActionDialog
      // Or a dialog left open would turn into its opposite when a colleague acts first.
      key={verb}
      opener={{ label: verb, variant: 'outline' }}
      title={`${verb} ${nameOf(customer)}?`}
      description={description}
      confirmLabel={`${verb} cliente`}
      destructive={!isBlocked}
      success={{ title: done }}
      run={() =>
        answerTo(
          customersApi[':id'].block.$post({ param: { id }, json: { isBlocked: !isBlocked } }),
        )
      }
    />
  );
}
