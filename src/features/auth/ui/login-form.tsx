import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ApiError, messageOf } from '#lib/api.ts';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';
import { toast, toastAfterNavigation } from '#ui/toast.ts';
import { loginRefusals, loginSchema, type Credentials } from '../contracts.ts';
import { signIn } from './auth-api.ts';
import { CodeForm } from './code-form.tsx';
import { reportInvalid } from './report-invalid.ts';

interface LoginFormProps {
  /** Fills the field, for someone who has just signed up. */
  email?: string | undefined;
  onSignedIn: () => void;
  onForgotten: () => void;
}

export function LoginForm({ email = '', onSignedIn, onForgotten }: LoginFormProps): ReactNode {
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(loginSchema),
    defaultValues: { email, password: '' },
  });
  const { errors, isSubmitting } = formState;
  const [awaitingCode, setAwaitingCode] = useState<Credentials | null>(null);

  function welcome() {
    toastAfterNavigation({ title: 'Login realizado', description: 'Bem-vindo de volta!' });
    onSignedIn();
  }

  async function submit(credentials: Credentials) {
    try {
      await signIn(credentials);
      welcome();
    } catch (error) {
      const needsCode = error instanceof ApiError && error.code === loginRefusals.CODE_REQUIRED;
      if (needsCode) setAwaitingCode(credentials);
      else toast({ title: 'Erro no login', description: messageOf(error), variant: 'destructive' });
    }
  }

  if (awaitingCode) {
    return (
      <CodeForm
        credentials={awaitingCode}
        onSignedIn={welcome}
        onBack={() => setAwaitingCode(null)}
      />
    );
  }
  return (
    <form noValidate className="space-y-4" onSubmit={handleSubmit(submit, reportInvalid)}>
      <TextField
        label="Email"
        type="email"
        autoComplete="username"
        error={errors.email?.message}
        {...register('email')}
      />
      <TextField
        label="Senha"
        type="password"
        autoComplete="current-password"
        error={errors.password?.message}
        {...register('password')}
      />
      <Button type="submit" size="lg" className="w-full" busy={isSubmitting}>
        Entrar
      </Button>
      <p className="text-center text-sm">
        <a href="/auth/recuperar-senha" className="link" onClick={onForgotten}>
          Esqueci minha senha
        </a>
      </p>
    </form>
  );
}
