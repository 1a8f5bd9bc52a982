import type { ReactNode } from 'react';
import { useOutletContext } from 'react-router';
import type { Viewer } from '#features/auth/contracts.ts';
import { answerTo } from '#lib/api.ts';
import type { Role } from '#lib/permissions.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { RoleChoice, type Access } from './role-choice.tsx';
import { staffApi } from './staff-api.ts';

interface ChangeRoleButtonProps {
  customerId: string;
  email: string | null;
  role: Role | null;
}

export function ChangeRoleButton({ customerId, email, role }: ChangeRoleButtonProps): ReactNode {
  const isOneself = useOutletContext<Viewer>().customerId === customerId;

  async function change(fields: { role?: string }) {
    const json = { role: fields.role as Access };
    await answerTo(staffApi[':id'].role.$post({ param: { id: customerId }, json }));
    // The menu and the screens were chosen for the role that the page was opened with.
    if (isOneself && json.role !== role) location.assign('/admin');
  }

  return (
    <ActionDialog
      opener={{ label: role ? 'Mudar acesso' : 'Dar acesso ao painel', variant: 'outline' }}
      title={isOneself ? 'Mudar o seu próprio acesso?' : `Acesso de ${email}`}
      description={
        role
          ? 'Vale agora mesmo. Os convites e os links de nova senha que a pessoa gerou deixam de valer.'
          : 'Confirme com a pessoa que a conta é mesmo dela. Se a senha tiver menos de 12 caracteres, ela terá de trocá-la antes de entrar.'
      }
      confirmLabel="Salvar acesso"
      success={{ title: 'Acesso salvo' }}
      run={change}
    >
      <RoleChoice
        options={role ? ['counter', 'owner', 'customer'] : ['counter', 'owner']}
        initial={role ?? 'counter'}
      />
    </ActionDialog>
  );
}
