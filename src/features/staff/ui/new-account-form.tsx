import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { SignUp } from '#features/auth/contracts.ts';
import { shortestPassword } from '#features/auth/password-rules.ts';
import { signIn } from '#features/auth/ui/auth-api.ts';
import { answerTo, ApiError, messageOf } from '#lib/api.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';
import { staffAccountSchema } from '../contracts.ts';
import { invitationApi } from './invitation-api.ts';

const HAS_ACCOUNT = 'Este email já tem conta na loja. Entre nela e abra o convite de novo.';

export function NewAccountForm({ token, name }: { token: string; name: string }): ReactNode {
  const { register, handleSubmit, formState, setError } = useForm({
    resolver: zodResolver(staffAccountSchema),
    defaultValues: { fullName: name },
  });
  const { errors, isSubmitting } = formState;

  async function submit(account: SignUp) {
    try {
      await answerTo(invitationApi['sign-up'].$post({ json: { ...account, token } }));
    } catch (error) {
      const isTaken = error instanceof ApiError && error.code === 'EMAIL_TAKEN';
      setError('root', { message: isTaken ? HAS_ACCOUNT : messageOf(error) });
      return;
    }
    // The account exists: if this login fails, the admin asks for one.
    await signIn({ email: account.email, password: account.password }).catch(() => {});
    location.replace('/admin');
  }

  return (
    <form noValidate className="space-y-4" onSubmit={handleSubmit(submit)}>
      <TextField
        label="Seu nome"
        autoComplete="name"
        error={errors.fullName?.message}
        {...register('fullName')}
      />
      <TextField
        label="Seu email"
        type="email"
        autoComplete="username"
        error={errors.email?.message}
        {...register('email')}
      />
      <TextField
        label="Crie uma senha"
        type="password"
        autoComplete="new-password"
        hint={`Pelo menos ${shortestPassword(true)} caracteres.`}
        error={errors.password?.message}
        {...register('password')}
      />
      {errors.root && <Alert variant="destructive">{errors.root.message}</Alert>}
      <Button type="submit" size="lg" className="w-full" busy={isSubmitting}>
        Criar conta e entrar
      </Button>
    </form>
  );
}
