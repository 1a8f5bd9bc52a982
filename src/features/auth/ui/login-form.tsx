import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { messageOf } from '#lib/api.ts';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';
import { toast, toastAfterNavigation } from '#ui/toast.ts';
import { loginSchema, type Credentials } from '../contracts.ts';
import { signIn } from './auth-api.ts';
import { reportInvalid } from './report-invalid.ts';

interface LoginFormProps {
  onSignedIn: () => void;
  onForgotten: () => void;
}

export function LoginForm({ onSignedIn, onForgotten }: LoginFormProps): ReactNode {
  const { register, handleSubmit, formState } = useForm({ resolver: zodResolver(loginSchema) });
  const { errors, isSubmitting } = formState;

  async function submit(credentials: Credentials) {
    try {
      await signIn(credentials);
    } catch (error) {
      toast({ title: 'Erro no login', description: messageOf(error), variant: 'destructive' });
      return;
    }
    toastAfterNavigation({ title: 'Login realizado', description: 'Bem-vindo de volta!' });
    onSignedIn();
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
