import { useEffect, useState, type ReactNode } from 'react';
import { Tabs } from '#ui/tabs.tsx';
import { fetchViewer } from './auth-api.ts';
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
  const leave = () => location.replace(destination);

  useEffect(() => {
    // If this fails, the form is there to be used anyway.
    fetchViewer().then(
      (viewer) => viewer && location.replace(destination),
      () => {},
    );
  }, [destination]);

  return (
    <Tabs label="Acesso" tabs={tabs} value={mode} onChange={setMode}>
      {mode === 'login' ? (
        <LoginForm onSignedIn={leave} onForgotten={() => rememberDestination(destination)} />
      ) : (
        <SignUpForm onSignedIn={leave} />
      )}
    </Tabs>
  );
}
