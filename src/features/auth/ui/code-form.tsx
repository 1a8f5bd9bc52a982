import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { messageOf } from '#lib/api.ts';
import { Button } from '#ui/button.tsx';
import { codeSchema, type Credentials } from '../contracts.ts';
import { signIn } from './auth-api.ts';
import { CodeField } from './code-field.tsx';

interface CodeFormProps {
  /** Already found right. */
  credentials: Credentials;
  onSignedIn: () => void;
  onBack: () => void;
}

/** The second step of a login. */
export function CodeForm({ credentials, onSignedIn, onBack }: CodeFormProps): ReactNode {
  const { register, handleSubmit, formState, setError, setFocus } = useForm({
    resolver: zodResolver(codeSchema),
  });
  useEffect(() => setFocus('code'), [setFocus]);

  async function submit({ code }: { code: string }) {
    try {
      await signIn({ ...credentials, code });
      onSignedIn();
    } catch (error) {
      setError('code', { message: messageOf(error) });
      setFocus('code', { shouldSelect: true });
    }
  }

  return (
    <form noValidate className="space-y-4" onSubmit={handleSubmit(submit)}>
      <div>
        <h2 className="text-lg font-bold text-heading">Verificação em duas etapas</h2>
        <p className="text-sm wrap-anywhere text-muted">{credentials.email}</p>
      </div>
      <CodeField error={formState.errors.code?.message} {...register('code')} />
      <Button type="submit" size="lg" className="w-full" busy={formState.isSubmitting}>
        Confirmar
      </Button>
      <Button variant="ghost" className="w-full" onClick={onBack}>
        Voltar
      </Button>
    </form>
  );
}
