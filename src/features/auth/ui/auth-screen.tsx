import { useEffect, useState, type ReactNode } from 'react';
import { Alert } from '#ui/alert.tsx';
import { fetchAhead } from '#ui/fetch-ahead.ts';
import { prefetchPage } from '#ui/prefetch-page.ts';
import { Tabs } from '#ui/tabs.tsx';
import { fetchViewer } from './auth-api.ts';
import { fetchTokenAhead } from './auth-js-client.ts';
import { rememberDestination } from './interrupted-login.ts';
import { LoginForm } from './login-form.tsx';
import { SignUpForm } from './sign-up-form.tsx';

const tabs = [
  { value: 'login', label: 'Login' },
  { value: 'signup', label: 'Cadastro' },
] as const;

type Mode = (typeof tabs)[number]['value'];

interface AuthScreenProps {
  initialMode: Mode;
  /** A path of this shop. */
  destination: string;
}

export function AuthScreen({ initialMode, destination }: AuthScreenProps): ReactNode {
  const [mode, setMode] = useState(initialMode);
  const [newAccount, setNewAccount] = useState<string>();
  const leave = () => location.replace(destination);

  function offerLogin(email: string) {
    setNewAccount(email);
    setMode('login');
  }

  useEffect(() => {
    // If this fails, the form is there to be used anyway.
    fetchViewer().then(
      (viewer) => viewer && location.replace(destination),
      () => {},
    );
  }, [destination]);

  useEffect(() => {
    if (destination === '/checkout') prefetchPage(destination);
  }, [destination]);

  useEffect(() => {
    fetchAhead();
    // Only the tab in use: two that opened together would each replace the other's token.
    if (document.hasFocus()) fetchTokenAhead();
    addEventListener('input', fetchTokenAhead);
    return () => removeEventListener('input', fetchTokenAhead);
  }, []);

  return (
    <Tabs label="Acesso" tabs={tabs} value={mode} onChange={setMode}>
      {mode === 'login' ? (
        <>
          {newAccount && (
            <Alert variant="success" title="Cadastro realizado" className="mb-4">
              Sua conta foi criada, mas não conseguimos entrar nela agora. Faça login para
              continuar.
            </Alert>
          )}
          <LoginForm
            email={newAccount}
            onSignedIn={leave}
            onForgotten={() => rememberDestination(destination)}
          />
        </>
      ) : (
        <SignUpForm onSignedIn={leave} onLoginNeeded={offerLogin} />
      )}
    </Tabs>
  );
}
