import type { ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { Card } from '#ui/card.tsx';
import { Checkbox } from '#ui/field.tsx';
import type { Instructions, StagedList } from './stage-list.ts';

interface LookAlikesCardProps {
  list: StagedList;
  instructions: Instructions;
  onChange: (instructions: Instructions) => void;
}

/** Rows that would be new products, and may be ones that the shop has. Only the owner can tell. */
export function LookAlikesCard({ list, instructions, onChange }: LookAlikesCardProps): ReactNode {
  const { count = 0, examples = [] } = list.preview.lookAlikes ?? {};
  if (count === 0) return null;

  return (
    <Card
      title={`${counted(count, 'produto parece', 'produtos parecem')} já existir na loja`}
      description="A referência é quase igual, ou o código de barras é o mesmo."
    >
      <ul className="mb-4 space-y-1 text-sm wrap-anywhere">
        {examples.map(({ given, reference, name }) => (
          <li key={given}>
            <b>{given}</b> na planilha, <b>{reference}</b> na loja: {name}
          </li>
        ))}
        {count > examples.length && <li>E mais {counted(count - examples.length, 'produto')}.</li>}
      </ul>
      <Checkbox
        label="Atualizar os produtos que já existem"
        hint="Eles mantêm a referência da loja. Sem marcar, são criados produtos novos."
        checked={instructions.updatesLookAlikes ?? false}
        onChange={({ target }) => onChange({ ...instructions, updatesLookAlikes: target.checked })}
      />
    </Card>
  );
}
