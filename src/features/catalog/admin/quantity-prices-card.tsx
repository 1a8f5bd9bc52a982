import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useFormState } from 'react-hook-form';
import { MOST_QUANTITY_PRICES } from '#features/pricing/quantity-prices.ts';
import { isSameValue } from '#lib/edits.ts';
import { parseAmount } from '#lib/money.ts';
import { canonicalUnit, unitLabel } from '#lib/units.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import { productFieldLabels, type AdminProduct } from '../admin-product-contracts.ts';
import { formValuesOf, type ProductFormValues } from './product-form-values.ts';
import { useProductForm } from './use-product-form.ts';

function warningAbout(typed: ProductFormValues, stored: AdminProduct | undefined): string | null {
  const rows = typed.quantityPrices;
  if (rows.length === 0) return null;
  const isInOldUnit =
    stored &&
    canonicalUnit(typed.unit) !== stored.unit &&
    isSameValue(rows, formValuesOf(stored).quantityPrices);
  if (isInOldUnit)
    return 'A unidade mudou: estes preços serão apagados, a menos que você os refaça';

  const costCents = parseAmount(typed.costCents) ?? 0;
  const isAtLoss = rows.some((row) => (parseAmount(row.unitPriceCents) ?? Infinity) < costCents);
  return isAtLoss ? 'Há um preço por quantidade abaixo do custo' : null;
}

export function QuantityPricesCard({ product }: { product: AdminProduct | undefined }): ReactNode {
  const { control, register, watch } = useProductForm();
  const { fields: rows, append, remove } = useFieldArray({ control, name: 'quantityPrices' });
  const errors = useFormState({ control }).errors.quantityPrices;
  const typed = watch();
  const unit = unitLabel(canonicalUnit(typed.unit));
  const warning = warningAbout(typed, product);

  return (
    <Card
      title={productFieldLabels.quantityPrices}
      description="Quem leva mais paga menos em todas as unidades."
      className="space-y-4"
    >
      {rows.map(({ id }, index) => (
        <div key={id} className="grid grid-cols-[1fr_1fr_auto] items-start gap-2">
          <TextField
            label={`A partir de (${unit})`}
            inputMode="decimal"
            error={errors?.[index]?.fromQuantity?.message}
            {...register(`quantityPrices.${index}.fromQuantity`)}
          />
          <TextField
            label="Sai a (R$)"
            inputMode="decimal"
            error={errors?.[index]?.unitPriceCents?.message}
            {...register(`quantityPrices.${index}.unitPriceCents`)}
          />
          <Button
            variant="ghost"
            size="icon"
            className="mt-6.5"
            aria-label={`Remover a faixa ${index + 1}`}
            onClick={() => remove(index)}
          >
            <Trash2 aria-hidden />
          </Button>
        </div>
      ))}
      {errors?.message && <Alert variant="destructive" title={errors.message} />}
      {warning && <Alert variant="warning" title={warning} />}
      {rows.length < MOST_QUANTITY_PRICES && (
        <Button
          variant="outline"
          size="sm"
          onClick={() => append({ fromQuantity: '', unitPriceCents: '' })}
        >
          Adicionar faixa
        </Button>
      )}
    </Card>
  );
}
