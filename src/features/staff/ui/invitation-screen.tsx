import { useCallback, useState, type ReactNode } from 'react';
import type { Viewer } from '#features/auth/contracts.ts';
import { fetchViewer } from '#features/auth/ui/auth-api.ts';
import { answerTo, ApiError, messageOf } from '#lib/api.ts';
import { roleLabels } from '#lib/permissions.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { ErrorState } from '#ui/error-state.tsx';
import { Spinner } from '#ui/spinner.tsx';
import { toast } from '#ui/toast.ts';
import { useFragment } from '#ui/use-fragment.ts';
import { useLoaded } from '#ui/use-loaded.ts';
import { roleDescriptions } from '../contracts.ts';
import { invitationApi } from './invitation-api.ts';
import { NewAccountForm } from './new-account-form.tsx';

function OwnAccount({ token, viewer }: { token: string; viewer: Viewer }): ReactNode {
  const [isBusy, setBusy] = useState(false);

  async function accept() {
    setBusy(true);
    try {
      await answerTo(invitationApi.accept.$post({ json: { token } }));
      location.replace('/admin');
    } catch (error) {
      toast({ title: 'Erro', description: messageOf(error), variant: 'destructive' });
      setBusy(false);
    }
  }

  if (viewer.role) {
    return <Alert>A conta aberta neste aparelho, {viewer.email}, já faz parte da equipe.</Alert>;
  }
  return (
    <Button
      size="lg"
      className="w-full wrap-anywhere whitespace-normal"
      busy={isBusy}
      onClick={accept}
    >
      Aceitar como {viewer.email}
    </Button>
  );
}

function OpenedInvitation({ token }: { token: string }): ReactNode {
  const [wantsAnother, setWantsAnother] = useState(false);
  const opened = useLoaded(
    useCallback(
      () => Promise.all([answerTo(invitationApi.check.$post({ json: { token } })), fetchViewer()]),
      [token],
    ),
  );

  if (opened.status === 'loading') return <Spinner />;
  if (opened.status !== 'ready') {
    const isDead = opened.error instanceof ApiError && opened.error.status === 400;
    if (!isDead) return <ErrorState onRetry={opened.reload} />;
    return <Alert variant="warning">{messageOf(opened.error)}</Alert>;
  }

  const [{ name, role }, viewer] = opened.value;
  return (
    <div className="space-y-4">
      <p className="text-sm text-muted">
        <b className="text-ink">{roleLabels[role]}.</b> {roleDescriptions[role]}
      </p>
      {viewer && !wantsAnother ? (
        <>
          <OwnAccount token={token} viewer={viewer} />
          <Button variant="outline" className="w-full" onClick={() => setWantsAnother(true)}>
            Criar outra conta
          </Button>
        </>
      ) : (
        <NewAccountForm token={token} name={name} />
      )}
    </div>
  );
}

export function InvitationScreen(): ReactNode {
  const token = useFragment();
  return <OpenedInvitation key={token} token={token} />;
}
