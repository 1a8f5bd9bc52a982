import type { ReactNode } from 'react';
import { settingDefinitions } from '#features/settings/definitions.ts';
import { answerTo } from '#lib/api.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { TextField } from '#ui/field.tsx';
import { setupApi } from './setup-api.ts';

const hints = {
  infinitepay_handle:
    'É o nome com $ no app da InfinitePay, onde o Checkout Integrado precisa estar ativo. Deixe em branco para remover.',
  pix_key:
    'Celular vai com +55 na frente. Depois de salvar, leia o QR code de um pedido no app do banco e confira o nome de quem recebe. Deixe em branco para remover.',
};

/** A setting that decides who gets the money: shown here, and changed only with the password. */
export function PayeeField({
  name,
  value,
}: {
  name: keyof typeof hints;
  value: string;
}): ReactNode {
  const { label } = settingDefinitions[name];
  const action = `${value ? 'Alterar' : 'Informar'} ${label}`;
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <p className="min-w-0">
        <span className="block text-sm text-muted">{label}</span>
        <b className="wrap-anywhere">{value || 'Não informada'}</b>
      </p>
      <ActionDialog
        opener={{ label: action, variant: 'outline' }}
        title={action}
        description="Isto muda quem recebe o dinheiro das vendas. Por isso pedimos a sua senha."
        confirmLabel="Salvar"
        editing={{ [name]: value }}
        success={{ title: 'Configuração atualizada' }}
        run={({ typed = '', currentPassword = '' }, { seen = {} }) =>
          answerTo(
            setupApi.payment.$patch({
              json: { changes: { [name]: typed }, seen, currentPassword },
            }),
          )
        }
      >
        <TextField
          name="typed"
          label={label}
          hint={hints[name]}
          defaultValue={value}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
        />
        {/* As `current-password`, a browser would fill the field above with the login's e-mail. */}
        <TextField
          name="currentPassword"
          label="Sua senha"
          type="password"
          autoComplete="new-password"
          required
        />
      </ActionDialog>
    </div>
  );
}
