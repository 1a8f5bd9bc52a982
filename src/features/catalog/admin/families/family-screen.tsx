import { useQuery } from '@tanstack/react-query';
import { ExternalLink } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import type { AdminFamily } from '../../families/contracts.ts';
import { formatProductCount } from '../../product-count.ts';
import { productPath } from '../../product-path.ts';
import { familiesApi, familiesLink } from './families-api.ts';
import { FamilyNameField } from './family-name-field.tsx';
import { MembersCard } from './members-card.tsx';
import { ProductPicker } from './product-picker.tsx';

const route = familiesApi[':id'];

function AdditionCard({ id }: { id: string }): ReactNode {
  const [productIds, choose] = useState<string[]>([]);
  const add = useAction({
    run: () => answerTo(route.members.$post({ param: { id }, json: { productIds } })),
    success: ({ moved }) => ({ title: counted(moved, 'produto incluído', 'produtos incluídos') }),
    onDone: () => choose([]),
  });
  return (
    <Card title="Incluir produtos">
      <ProductPicker familyId={id} chosen={productIds} onChoose={choose} />
      {productIds.length > 0 && (
        <Button className="mt-3" busy={add.isPending} onClick={() => add.mutate()}>
          Incluir {formatProductCount(productIds.length)}
        </Button>
      )}
    </Card>
  );
}

function HeaderActions({ family: { id, name, members } }: { family: AdminFamily }): ReactNode {
  const shown = members.find(({ isActive }) => isActive);
  return (
    <>
      {shown && (
        <a
          href={productPath(shown)}
          target="_blank"
          className={buttonClass({ variant: 'outline', size: 'sm' })}
        >
          <ExternalLink aria-hidden />
          Ver na loja
        </a>
      )}
      <ActionDialog
        opener={{ label: 'Renomear', variant: 'outline', size: 'sm' }}
        title="Renomear família"
        confirmLabel="Salvar"
        success={{ title: 'Família renomeada' }}
        editing={{ name }}
        run={(typed, { seen }) =>
          answerTo(route.$put({ param: { id }, json: { name: typed.name ?? '', seen } }))
        }
      >
        <FamilyNameField defaultValue={name} />
      </ActionDialog>
    </>
  );
}

export function Screen(): ReactNode {
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['families', 'detail', id],
    queryFn: () => answerTo(route.$get({ param: { id } })),
  });
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeader title={query.data?.name ?? 'Família'} back={familiesLink}>
        {query.data && <HeaderActions family={query.data} />}
      </PageHeader>
      <Loaded query={query}>
        {(family) => (
          <div key={id} className="space-y-4">
            <MembersCard family={family} />
            <AdditionCard id={id} />
          </div>
        )}
      </Loaded>
    </div>
  );
}
