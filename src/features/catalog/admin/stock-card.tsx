import type { ReactNode } from 'react';
import { formatMeasure } from '#lib/measure.ts';
import { unitLabel } from '#lib/units.ts';
import { Card } from '#ui/card.tsx';
import { Checkbox, TextField } from '#ui/field.tsx';
import type { AdminProduct } from '../admin-product-contracts.ts';
import { useProductForm } from './use-product-form.ts';

function holdings({ reserved, available, unit }: AdminProduct): string {
  if (reserved === 0) return '';
  return `Agora: ${formatMeasure(reserved, unit)} em pedidos, ${formatMeasure(available ?? 0, unit)} à venda.`;
}

export function StockCard({ product }: { product?: AdminProduct }): ReactNode {
  const { watch, register, field } = useProductForm();
  const [isTracked, unit] = watch(['isTracked', 'unit']);
  const stock = field('stockOnHand');

  return (
    <Card title="Estoque">
      <Checkbox
        label="Controlar o estoque"
        hint={!isTracked && 'Sem controle, o produto nunca se esgota na loja.'}
        error={isTracked ? undefined : stock.error}
        {...register('isTracked')}
      />
      {isTracked && (
        <TextField
          {...stock}
          className="mt-4"
          inputMode="decimal"
          hint={`Contado por ${unitLabel(unit)}. Tudo o que há no depósito, inclusive o vendido e ainda não enviado. ${product ? holdings(product) : ''}`}
        />
      )}
    </Card>
  );
}
