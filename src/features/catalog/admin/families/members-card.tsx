import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { keyed } from '#lib/random-key.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import type { AdminFamily } from '../../families/contracts.ts';
import { formatProductCount } from '../../product-count.ts';
import { familiesApi } from './families-api.ts';
import { FamilyNameField } from './family-name-field.tsx';
import { ProductChecklist } from './product-checklist.tsx';

export function MembersCard({ family: { id, members } }: { family: AdminFamily }): ReactNode {
  const [ticked, tick] = useState<string[]>([]);
  const productIds = ticked.filter((chosen) => members.some((member) => member.id === chosen));
  const remove = useAction({
    run: () =>
      answerTo(familiesApi[':id'].members.$delete({ param: { id }, json: { productIds } })),
    success: ({ moved }) => ({
      title: `${counted(moved, 'produto saiu', 'produtos saíram')} da família`,
    }),
    onDone: () => tick([]),
  });
  const activeCount = members.filter(({ isActive }) => isActive).length;

  return (
    <Card
      title={formatProductCount(members.length)}
      description={
        activeCount > 1
          ? 'Marque os que devem sair ou formar outra família. Nenhum produto é excluído.'
          : 'A família só aparece na loja quando tem dois produtos ou mais.'
      }
    >
      {members.length > 0 && (
        <ProductChecklist
          allLabel="Marcar todos"
          products={members}
          noteOn={({ isActive, label }) => (isActive ? label && `Opção: ${label}` : 'Arquivado')}
          chosen={productIds}
          onChoose={tick}
        />
      )}
      <div className="mt-3 flex flex-wrap gap-2">
        <Button
          variant="outline"
          disabled={productIds.length === 0}
          busy={remove.isPending}
          onClick={() => remove.mutate()}
        >
          Tirar da família
        </Button>
        <ActionDialog
          opener={{ label: 'Separar em outra família', variant: 'outline' }}
          title="Separar em outra família"
          description={`${counted(productIds.length, 'produto marcado', 'produtos marcados')}.`}
          confirmLabel="Separar"
          success={{ title: 'Família criada' }}
          run={({ name = '' }, { key }) =>
            answerTo(familiesApi.index.$post({ json: { name, productIds } }, keyed(key)))
          }
        >
          <FamilyNameField />
        </ActionDialog>
      </div>
    </Card>
  );
}
