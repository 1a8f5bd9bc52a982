import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { messageOf } from '#lib/api.ts';
import * as z from '#lib/zod.ts';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';
import { toast, toastAfterNavigation } from '#ui/toast.ts';
import { signUpSchema, type SignUp } from '../contracts.ts';
import { signIn, signUp } from './auth-api.ts';
import { reportInvalid } from './report-invalid.ts';

const formSchema = signUpSchema
  .extend({ confirmPassword: z.string() })
  .refine(({ password, confirmPassword }) => password === confirmPassword, {
    path: ['confirmPassword'],
    error: 'As senhas não coincidem',
  });

interface SignUpFormProps {
  onSignedIn: () => void;
  /** The account exists, but the login that follows sign-up did not go through. */
  onLoginNeeded: (email: string) => void;
}

export function SignUpForm({ onSignedIn, onLoginNeeded }: SignUpFormProps): ReactNode {
  const { register, handleSubmit, formState } = useForm({ resolver: zodResolver(formSchema) });
  const { errors, isSubmitting } = formState;

  async function submit({ fullName, email, password }: SignUp) {
    try {
      await signUp({ fullName, email, password });
    } catch (error) {
      toast({ title: 'Erro no cadastro', description: messageOf(error), variant: 'destructive' });
      return;
    }
    try {
      await signIn({ email, password });
    } catch {
      onLoginNeeded(email);
      return;
    }
    toastAfterNavigation({
      title: 'Cadastro realizado',
      description: 'Sua conta foi criada com sucesso!',
    });
    onSignedIn();
  }

  return (
    <form noValidate className="space-y-4" onSubmit={handleSubmit(submit, reportInvalid)}>
      <TextField
        label="Nome completo"
        autoComplete="name"
        error={errors.fullName?.message}
        {...register('fullName')}
      />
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
        autoComplete="new-password"
        hint="Pelo menos 6 caracteres."
        error={errors.password?.message}
        {...register('password')}
      />
      <TextField
        label="Confirmar senha"
        type="password"
        autoComplete="new-password"
        error={errors.confirmPassword?.message}
        {...register('confirmPassword')}
      />
      <Button type="submit" size="lg" className="w-full" busy={isSubmitting}>
        Criar Conta
      </Button>
    </form>
  );
}
