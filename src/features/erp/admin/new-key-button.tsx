import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { keyed } from '#lib/random-key.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { copyText } from '#ui/admin/copy-text.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { TextField } from '#ui/field.tsx';
import { keysApi } from './erp-api.ts';

export function NewKeyButton(): ReactNode {
  const [token, setToken] = useState<string>();

  return (
    <>
      <ActionDialog
        opener={{ label: 'Criar chave' }}
        title="Criar uma chave"
        description="Quem tem a chave muda preços e estoque e lê os pedidos, com os dados dos clientes. Ela não entra neste painel."
        confirmLabel="Criar"
        run={async ({ name = '' }, { key }) =>
          setToken((await answerTo(keysApi.index.$post({ json: { name } }, keyed(key)))).token)
        }
      >
        <TextField
          label="Nome"
          name="name"
          hint="Aparece no histórico. Por exemplo: Computador do caixa."
          required
          maxLength={80}
          autoComplete="off"
        />
      </ActionDialog>
      <Dialog
        open={token !== undefined}
        onClose={() => setToken(undefined)}
        title="Copie a chave agora"
        description="Ela só aparece desta vez. Se você a perder, revogue-a e crie outra."
      >
        {token && (
          <div className="grid gap-3">
            <TextField
              label="Chave"
              readOnly
              value={token}
              onFocus={({ target }) => target.select()}
            />
            <Button onClick={() => copyText(token, { title: 'Chave copiada' })}>
              Copiar chave
            </Button>
          </div>
        )}
      </Dialog>
    </>
  );
}
