import type { ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { TextField } from '#ui/field.tsx';
import { shortestPassword, type NewPassword } from '../password-rules.ts';

/** The fields of `newPasswordSchema`, inside a `FormProvider`. */
export function NewPasswordFields({
  email,
  isAdmin,
}: {
  email: string;
  isAdmin: boolean;
}): ReactNode {
  const { register } = useFormContext<NewPassword>();
  const { errors } = useFormState<NewPassword>();
  return (
    <>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <TextField
        label="Nova senha"
        type="password"
        autoComplete="new-password"
        hint={`Pelo menos ${shortestPassword(isAdmin)} caracteres.`}
        error={errors.password?.message}
        {...register('password')}
      />
      <TextField
        label="Confirmar nova senha"
        type="password"
        autoComplete="new-password"
        error={errors.confirmPassword?.message}
        {...register('confirmPassword')}
      />
    </>
  );
}
