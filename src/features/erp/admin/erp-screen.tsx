import { useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { formatDate, formatDateTime } from '#lib/dates.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Card } from '#ui/card.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { keysApi } from './erp-api.ts';
import { ErpNotice } from './erp-notice.tsx';
import { NewKeyButton } from './new-key-button.tsx';

interface KeyRowProps {
  id: string;
  name: string;
  createdAt: string;
  lastUsedAt: string | null;
}

function KeyRow({ id, name, createdAt, lastUsedAt }: KeyRowProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3">
      <div className="min-w-0 wrap-anywhere">
        <b>{name}</b>
        <p className="text-sm text-muted">
          Criada em {formatDate(createdAt)}.{' '}
          {lastUsedAt ? `Último uso em ${formatDateTime(lastUsedAt)}.` : 'Ainda não foi usada.'}
        </p>
      </div>
      <ActionDialog
        opener={{ label: 'Revogar', variant: 'outline' }}
        title={`Revogar a chave ${name}?`}
        description="Quem a usa deixa de enviar listas e de buscar pedidos agora mesmo. Não dá para desfazer."
        confirmLabel="Revogar chave"
        destructive
        success={{ title: 'Chave revogada' }}
        run={() => answerTo(keysApi[':id'].$delete({ param: { id } }))}
      />
    </li>
  );
}

function Command({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <div>
      <p className="mb-1 text-sm font-semibold">{label}</p>
      <code className="block rounded-lg bg-sunken p-3 text-sm wrap-anywhere select-all">
        {children}
      </code>
    </div>
  );
}

export function Screen(): ReactNode {
  const keys = useQuery({
    queryKey: ['erp', 'keys'],
    queryFn: () => answerTo(keysApi.index.$get()),
  });
  const curl = 'curl -H "Authorization: Bearer CHAVE"';

  return (
    <>
      <PageHeader
        title="Ligação com o ERP"
        description="O seu sistema envia a lista de preços e busca os pedidos sozinho."
        back={{ to: '/admin/import', label: 'Importação' }}
      >
        <NewKeyButton />
      </PageHeader>
      <div className="space-y-4">
        <ErpNotice />
        <Card title="Chaves">
          <Loaded query={keys}>
            {({ items }) =>
              items.length > 0 ? (
                <ul className="-my-3 divide-y">
                  {items.map((key) => (
                    <KeyRow key={key.id} {...key} />
                  ))}
                </ul>
              ) : (
                <EmptyState icon={KeyRound} title="Nenhuma chave ainda" />
              )
            }
          </Loaded>
        </Card>
        <Card
          title="Para quem cuida do seu sistema"
          description="Importe a lista uma vez pela tela de Importação: a loja lembra como ler as colunas. Depois, basta agendar estes comandos, com a chave no lugar de CHAVE."
        >
          <div className="space-y-3">
            <Command label="Enviar a lista de preços">
              {`${curl} --data-binary @lista.csv ${location.origin}/api/erp/price-list`}
            </Command>
            <Command label="Buscar os pedidos">
              {`${curl} "${location.origin}/api/erp/orders?after=CURSOR"`}
            </Command>
            <p className="text-sm text-muted">
              Cada resposta traz até 50 pedidos. Na primeira vez, apague CURSOR. Nas seguintes,
              ponha no lugar dele o <code>next</code> da resposta anterior, e repita enquanto{' '}
              <code>hasMore</code> for <code>true</code>. Os roteiros prontos para o Windows estão
              no arquivo docs/erp.md da loja.
            </p>
          </div>
        </Card>
      </div>
    </>
  );
}
