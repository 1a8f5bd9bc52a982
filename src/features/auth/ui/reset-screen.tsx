import { zodResolver } from '@hookform/resolvers/zod';
import { useCallback, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { ApiError, messageOf } from '#lib/api.ts';
import { Alert } from '#ui/alert.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { ErrorState } from '#ui/error-state.tsx';
import { Spinner } from '#ui/spinner.tsx';
import { toastAfterNavigation } from '#ui/toast.ts';
import { useFragment } from '#ui/use-fragment.ts';
import { useLoaded } from '#ui/use-loaded.ts';
import { newPasswordSchema, type NewPassword } from '../password-rules.ts';
import { checkRecoveryLink, resetPassword } from './auth-api.ts';
import { resumeLogin } from './interrupted-login.ts';
import { NewPasswordFields } from './new-password-fields.tsx';

interface ResetFormProps {
  token: string;
  email: string;
  isAdmin: boolean;
}

function ResetForm({ token, email, isAdmin }: ResetFormProps) {
  const form = useForm({ resolver: zodResolver(newPasswordSchema(isAdmin)) });
  const { errors, isSubmitting } = form.formState;

  async function submit({ password }: NewPassword) {
    try {
      await resetPassword({ token, password });
    } catch (error) {
      form.setError('root', { message: messageOf(error) });
      return;
    }
    toastAfterNavigation({ title: 'Senha alterada', description: 'Entre com a nova senha.' });
    resumeLogin();
  }

  return (
    <FormProvider {...form}>
      <form noValidate className="space-y-4" onSubmit={form.handleSubmit(submit)}>
        <p className="text-sm text-muted">
          Conta: <b className="wrap-anywhere text-ink">{email}</b>
        </p>
        <NewPasswordFields email={email} isAdmin={isAdmin} />
        {errors.root && (
          <Alert variant="destructive" title="Erro ao alterar senha">
            {errors.root.message}
          </Alert>
        )}
        <Button type="submit" size="lg" className="w-full" busy={isSubmitting}>
          Salvar nova senha
        </Button>
      </form>
    </FormProvider>
  );
}

function OpenedLink({ token }: { token: string }) {
  const owner = useLoaded(useCallback(() => checkRecoveryLink(token), [token]));

  if (owner.status === 'loading') return <Spinner />;
  if (owner.status === 'ready') return <ResetForm token={token} {...owner.value} />;
  if (!(owner.error instanceof ApiError) || owner.error.code !== 'RECOVERY_LINK_INVALID') {
    return <ErrorState onRetry={owner.reload} />;
  }
  return (
    <div className="space-y-4">
      <Alert variant="warning">{owner.error.message}</Alert>
      <a href="/auth/recuperar-senha" className={buttonClass({ size: 'lg', className: 'w-full' })}>
        Pedir novo link
      </a>
    </div>
  );
}

export function ResetScreen(): ReactNode {
  const token = useFragment();
  return <OpenedLink key={token} token={token} />;
}
