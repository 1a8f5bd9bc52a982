import { hc } from 'hono/client';
import { useCallback, useState, type ReactNode } from 'react';
import { loginPath } from '#features/auth/return-path.ts';
import { fetchViewer } from '#features/auth/ui/auth-api.ts';
import { signOut } from '#features/auth/ui/sign-out.ts';
import { answerTo, ApiError, messageOf } from '#lib/api.ts';
import { Alert } from '#ui/alert.tsx';
import { readStoredText, writeStoredText } from '#ui/browser-storage.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { ErrorState } from '#ui/error-state.tsx';
import { Spinner } from '#ui/spinner.tsx';
import { toastAfterNavigation } from '#ui/toast.ts';
import { useFragment } from '#ui/use-fragment.ts';
import { useLoaded } from '#ui/use-loaded.ts';
import { INVITATION_PATH } from '../invitation-path.ts';
import type { customerInvitationRoutes } from '../server/routes.ts';

const api = hc<ReturnType<typeof customerInvitationRoutes>>('/api/account/invitation');

/** The token waits here during a login, since `from` would put it in an address and so in logs. */
const TOKEN_KEY = 'customer_invitation';

async function openInvitation(token: string) {
  const [{ fullName }, viewer] = await Promise.all([
    answerTo(api.check.$post({ json: { token } })),
    fetchViewer(),
  ]);
  writeStoredText('sessionStorage', TOKEN_KEY, token);
  return { fullName, viewer };
}

function WaysIn(): ReactNode {
  const login = loginPath(INVITATION_PATH);
  return (
    <>
      <a href={`${login}&mode=signup`} className={buttonClass({ size: 'lg' })}>
        Criar minha conta
      </a>
      <a href={login} className={buttonClass({ variant: 'outline' })}>
        Já tenho conta
      </a>
    </>
  );
}

function Confirmation({ token, email }: { token: string; email: string }): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function accept(): Promise<void> {
    setBusy(true);
    try {
      await answerTo(api.accept.$post({ json: { token } }));
    } catch (error) {
      setFailure(messageOf(error));
      setBusy(false);
      return;
    }
    writeStoredText('sessionStorage', TOKEN_KEY, null);
    toastAfterNavigation({ title: 'Cadastro ligado à sua conta' });
    location.replace('/perfil');
  }

  return (
    <>
      <p className="text-sm text-muted">
        Você entrou como <b className="wrap-anywhere text-ink">{email}</b>. Só continue se o
        cadastro é seu: os pedidos e endereços dos dois ficam juntos.
      </p>
      {failure && <Alert variant="destructive">{failure}</Alert>}
      <Button size="lg" busy={isBusy} onClick={() => void accept()}>
        Ligar à minha conta
      </Button>
      <Button variant="ghost" onClick={() => void signOut()}>
        Sair desta conta
      </Button>
    </>
  );
}

function Invitation({ token }: { token: string }): ReactNode {
  const opened = useLoaded(useCallback(() => openInvitation(token), [token]));
  if (opened.status === 'loading') return <Spinner />;
  if (opened.status === 'failed') {
    const { error } = opened;
    if (error instanceof ApiError && error.status === 400)
      return <Alert variant="warning">{error.message}</Alert>;
    return <ErrorState onRetry={opened.reload} />;
  }
  const { fullName, viewer } = opened.value;
  return (
    <div className="grid gap-4">
      <p>
        Este convite é para o cadastro de <b>{fullName}</b>.
      </p>
      {viewer ? <Confirmation token={token} email={viewer.email} /> : <WaysIn />}
    </div>
  );
}

export function JoinScreen(): ReactNode {
  const token = useFragment() || (readStoredText('sessionStorage', TOKEN_KEY) ?? '');
  return <Invitation key={token} token={token} />;
}
