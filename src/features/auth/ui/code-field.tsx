import { useState, type ComponentProps, type ReactNode } from 'react';
import { TextField } from '#ui/field.tsx';

const kinds = {
  app: {
    label: 'Código do aplicativo',
    hint: 'Os 6 dígitos que o aplicativo autenticador mostra agora.',
    inputMode: 'numeric',
    autoComplete: 'one-time-code',
  },
  recovery: {
    label: 'Código de recuperação',
    hint: 'Um dos códigos que você guardou ao ativar. Cada um vale uma vez.',
    inputMode: 'text',
    autoComplete: 'off',
  },
} as const;

interface CodeFieldProps extends ComponentProps<'input'> {
  error: string | undefined;
  /** While enrolling, there are no recovery codes yet. */
  appOnly?: boolean;
}

/** The server takes either kind of code; the switch is for the wording and the phone's keyboard. */
export function CodeField({ appOnly = false, ...field }: CodeFieldProps): ReactNode {
  const [hasApp, setHasApp] = useState(true);
  return (
    <div>
      <TextField
        {...kinds[hasApp ? 'app' : 'recovery']}
        autoCapitalize="none"
        spellCheck={false}
        {...field}
      />
      {!appOnly && (
        <button type="button" className="min-h-9 text-sm link" onClick={() => setHasApp(!hasApp)}>
          {hasApp ? 'Usar um código de recuperação' : 'Usar o aplicativo'}
        </button>
      )}
    </div>
  );
}
