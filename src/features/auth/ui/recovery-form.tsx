import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { messageOf } from '#lib/api.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';
import { recoveryRequestSchema } from '../contracts.ts';
import { requestRecovery } from './auth-api.ts';

export function RecoveryForm(): ReactNode {
  const [sentTo, setSentTo] = useState<string | null>(null);
  const { register, handleSubmit, setError, formState } = useForm({
    resolver: zodResolver(recoveryRequestSchema),
  });
  const { errors, isSubmitting } = formState;

  async function submit({ email }: { email: string }) {
    try {
      await requestRecovery(email);
      setSentTo(email);
    } catch (error) {
      setError('root', { message: messageOf(error) });
    }
  }

  if (sentTo) {
    return (
      <div className="space-y-4">
        <Alert variant="success" title="Confira seu email">
          Se houver uma conta para <b className="wrap-anywhere">{sentTo}</b>, o link chega em
          instantes. Olhe também a caixa de spam.
        </Alert>
        <Button variant="outline" className="w-full" onClick={() => setSentTo(null)}>
          Não recebi o link
        </Button>
      </div>
    );
  }
  return (
    <form noValidate className="space-y-4" onSubmit={handleSubmit(submit)}>
      <TextField
        label="Email"
        type="email"
        autoComplete="username"
        error={errors.email?.message}
        {...register('email')}
      />
      {errors.root && <Alert variant="destructive">{errors.root.message}</Alert>}
      <Button type="submit" size="lg" className="w-full" busy={isSubmitting}>
        Enviar link
      </Button>
    </form>
  );
}
