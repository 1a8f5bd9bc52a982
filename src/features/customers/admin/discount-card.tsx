import type { ReactNode } from 'react';
import { formatPercent, parsePercent } from '#features/pricing/basis-points.ts';
import { answerTo } from '#lib/api.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { useCan } from '#ui/admin/use-can.ts';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import type { Customer } from '../admin-contracts.ts';
import { customersApi } from './customers-api.ts';

export function DiscountCard({ customer }: { customer: Customer }): ReactNode {
  const { id, discountBasisPoints } = customer;
  const setsPrices = useCan('pricing.manage');
  const percent = discountBasisPoints > 0 ? formatPercent(discountBasisPoints) : '';
  if (!setsPrices && !percent) return null;

  const edit = setsPrices && (
    <ActionDialog
      opener={{
        label: percent ? 'Mudar desconto' : 'Dar desconto',
        variant: 'outline',
        size: 'sm',
      }}
      title="Desconto do cliente"
      description="Vale no balcão e no site, com a conta dele. Não se soma a ofertas nem a preços por quantidade: fica o menor preço."
      confirmLabel="Salvar"
      success={{ title: 'Desconto salvo' }}
      editing={{ discountBasisPoints }}
      run={({ typed = '' }, { seen }) => {
        const json = { discountBasisPoints: parsePercent(typed.trim() || '0') ?? NaN, seen };
        return answerTo(customersApi[':id'].discount.$post({ param: { id }, json }));
      }}
    >
      <TextField
        label="Desconto (%)"
        name="typed"
        inputMode="decimal"
        hint="Em branco, não há desconto."
        defaultValue={percent.replace('%', '')}
      />
    </ActionDialog>
  );

  return (
    <Card title="Desconto" action={edit}>
      <p className="text-sm">
        {percent ? `${percent} sobre o preço de venda, em tudo.` : 'Paga os preços da loja.'}
      </p>
    </Card>
  );
}
