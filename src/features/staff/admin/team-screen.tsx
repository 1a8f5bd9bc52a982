import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useSettings } from '#features/settings/admin/settings-api.ts';
import { SettingsForm } from '#features/settings/admin/settings-form.tsx';
import type { Settings } from '#features/settings/definitions.ts';
import { answerTo } from '#lib/api.ts';
import { formatDateTime } from '#lib/dates.ts';
import { roleLabels } from '#lib/permissions.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { useDraft } from '#ui/admin/use-draft.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import type { Invitation, Member } from '../admin-contracts.ts';
import { ChangeRoleButton } from './change-role-button.tsx';
import { InviteButton } from './invite-button.tsx';
import { teamApi } from './staff-api.ts';

const row = 'flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3';

function MemberRow({ member }: { member: Member }): ReactNode {
  return (
    <li className={row}>
      <div className="min-w-0 wrap-anywhere">
        <Link to={`/admin/customers/${member.customerId}`} className="mr-2 font-bold text-heading">
          {member.fullName ?? 'Sem nome'}
        </Link>
        <Badge>{roleLabels[member.role]}</Badge>
        <p className="text-sm text-muted">{member.email}</p>
      </div>
      <ChangeRoleButton {...member} />
    </li>
  );
}

function InvitationRow({ invitation }: { invitation: Invitation }): ReactNode {
  const { id, name, role, expiresAt } = invitation;
  return (
    <li className={row}>
      <div className="min-w-0 wrap-anywhere">
        <b className="mr-2">{name}</b>
        <Badge variant="outline">{roleLabels[role]}</Badge>
        <p className="text-sm text-muted">Convite válido até {formatDateTime(expiresAt)}</p>
      </div>
      <ActionDialog
        opener={{ label: 'Cancelar convite', variant: 'outline' }}
        title={`Cancelar o convite de ${name}?`}
        description="O link deixa de valer agora mesmo."
        confirmLabel="Cancelar convite"
        destructive
        success={{ title: 'Convite cancelado' }}
        run={() => answerTo(teamApi.invitations[':id'].$delete({ param: { id } }))}
      />
    </li>
  );
}

function CeilingForm({ settings }: { settings: Settings }): ReactNode {
  const percent = settings.counter_discount_percent.replace('.', ',');
  const draft = useDraft(settings);
  const isTyped = draft.isTyped('counter_discount_percent');
  const values = isTyped ? draft.values : { ...settings, counter_discount_percent: percent };
  return <SettingsForm group="staff" draft={{ ...draft, values }} />;
}

export function Screen(): ReactNode {
  const team = useQuery({ queryKey: ['team'], queryFn: () => answerTo(teamApi.index.$get()) });
  return (
    <>
      <PageHeader title="Equipe" description="Quem entra neste painel, e o que pode fazer.">
        <InviteButton />
      </PageHeader>
      <div className="grid items-start gap-4 @4xl:grid-cols-[1fr_20rem]">
        <Card title="Pessoas">
          <Loaded query={team}>
            {({ members, invitations }) => (
              <ul className="-my-3 divide-y">
                {members.map((member) => (
                  <MemberRow key={member.customerId} member={member} />
                ))}
                {invitations.map((invitation) => (
                  <InvitationRow key={invitation.id} invitation={invitation} />
                ))}
              </ul>
            )}
          </Loaded>
        </Card>
        <Card title="Desconto">
          <Loaded query={useSettings()}>{(settings) => <CeilingForm settings={settings} />}</Loaded>
        </Card>
      </div>
    </>
  );
}
