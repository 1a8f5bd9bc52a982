import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { bothFactorsSchema, type BothFactors } from '#features/auth/contracts.ts';
import { CodeField } from '#features/auth/ui/code-field.tsx';
import { ApiError } from '#lib/api.ts';
import * as z from '#lib/zod.ts';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';
import { reportFailure } from '../report-failure.ts';

const schemas = {
  password: bothFactorsSchema.extend({ code: z.string() }),
  code: bothFactorsSchema.extend({ currentPassword: z.string() }),
  both: bothFactorsSchema,
};

const fieldAtFault: Record<string, keyof BothFactors> = {
  WRONG_PASSWORD: 'currentPassword',
  WRONG_CODE: 'code',
};

interface ProofFormProps {
  /** What is not asked for is submitted blank. */
  asks: keyof typeof schemas;
  action: string;
  onSubmit: (proof: BothFactors) => Promise<void>;
  onCancel: () => void;
}

export function ProofForm({ asks, action, onSubmit, onCancel }: ProofFormProps): ReactNode {
  const { register, handleSubmit, formState, setError } = useForm({
    resolver: zodResolver(schemas[asks]),
    defaultValues: { currentPassword: '', code: '' },
  });
  const { errors, isSubmitting } = formState;

  async function submit(proof: BothFactors) {
    try {
      await onSubmit(proof);
    } catch (error) {
      const field = error instanceof ApiError && fieldAtFault[error.code];
      if (field) setError(field, { message: error.message }, { shouldFocus: true });
      else reportFailure('Erro', error);
    }
  }

  return (
    <form noValidate className="max-w-sm space-y-4" onSubmit={handleSubmit(submit)}>
      {asks !== 'code' && (
        <TextField
          label="Sua senha"
          type="password"
          autoComplete="current-password"
          error={errors.currentPassword?.message}
          {...register('currentPassword')}
        />
      )}
      {asks !== 'password' && (
        <CodeField appOnly={asks === 'code'} error={errors.code?.message} {...register('code')} />
      )}
      <div className="flex flex-wrap gap-2">
        <Button type="submit" busy={isSubmitting}>
          {action}
        </Button>
        <Button variant="outline" onClick={onCancel}>
          Cancelar
        </Button>
      </div>
    </form>
  );
}
