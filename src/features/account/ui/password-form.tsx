import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import {
  currentPasswordSchema,
  type PasswordChange,
  type Viewer,
} from '#features/auth/contracts.ts';
import { newPasswordSchema } from '#features/auth/password-rules.ts';
import { changePassword } from '#features/auth/ui/auth-api.ts';
import { NewPasswordFields } from '#features/auth/ui/new-password-fields.tsx';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';
import { toast, toastAfterNavigation } from '#ui/toast.ts';
import { reportFailure } from './report-failure.ts';

const changed = { title: 'Senha alterada', description: 'Sua conta saiu dos outros aparelhos.' };

export function PasswordForm({ viewer }: { viewer: Viewer }): ReactNode {
  const form = useForm({
    resolver: zodResolver(currentPasswordSchema.and(newPasswordSchema(viewer.isAdmin))),
    defaultValues: { currentPassword: '', password: '', confirmPassword: '' },
  });
  const { errors, isSubmitting } = form.formState;

  async function change({ currentPassword, password }: PasswordChange) {
    try {
      await changePassword({ currentPassword, password });
      form.reset();
      if (!viewer.mustChangePassword) return toast(changed);
      toastAfterNavigation(changed);
      location.assign('/admin');
    } catch (error) {
      reportFailure('Erro ao alterar senha', error);
    }
  }

  return (
    <FormProvider {...form}>
      <form noValidate onSubmit={form.handleSubmit(change)} className="space-y-4">
        {viewer.mustChangePassword && (
          <Alert variant="warning" title="Troque a senha para abrir o painel">
            Agora você administra a loja, e sua senha precisa ter 12 caracteres ou mais.
          </Alert>
        )}
        <TextField
          label="Senha atual"
          type="password"
          autoComplete="current-password"
          error={errors.currentPassword?.message}
          {...form.register('currentPassword')}
        />
        <NewPasswordFields email={viewer.email} isAdmin={viewer.isAdmin} />
        <Button type="submit" className="w-full" busy={isSubmitting}>
          Alterar Senha
        </Button>
      </form>
    </FormProvider>
  );
}
