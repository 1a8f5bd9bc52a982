import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { keyed } from '#lib/random-key.ts';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { RefusalAlert } from '#ui/admin/refusal-alert.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { useSubmission } from '#ui/admin/use-submission.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { formatProductCount } from '../../product-count.ts';
import { familiesApi, familiesLink } from './families-api.ts';
import { FamilyNameField } from './family-name-field.tsx';
import { ProductPicker } from './product-picker.tsx';

export function Screen(): ReactNode {
  const navigate = useNavigate();
  const [name, setName] = useState('');
  const [productIds, choose] = useState<string[]>([]);
  const { send } = useSubmission();
  const create = useAction({
    run: () =>
      send(({ key }) =>
        answerTo(familiesApi.index.$post({ json: { name, productIds } }, keyed(key))),
      ),
    success: { title: 'Família criada' },
    failure: null,
    onDone: ({ id }) => void navigate(`/admin/families/${id}`, { replace: true }),
  });

  return (
    <div className="mx-auto max-w-3xl">
      <PageHeader title="Nova Família" back={familiesLink} />
      <Card className="space-y-4">
        <FamilyNameField value={name} onChange={({ target }) => setName(target.value)} />
        <ProductPicker chosen={productIds} onChoose={choose} />
        <RefusalAlert error={create.error} />
        <Button busy={create.isPending} onClick={() => create.mutate()}>
          Criar família{productIds.length > 0 && ` com ${formatProductCount(productIds.length)}`}
        </Button>
      </Card>
    </div>
  );
}
