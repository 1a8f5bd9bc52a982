import { useState, type ChangeEvent, type ReactNode } from 'react';
import { formatMargin } from '#features/pricing/margin-text.ts';
import { salePriceFor, type MarginTiers } from '#features/pricing/margin-tiers.ts';
import { formatAmount, parseAmount } from '#lib/money.ts';
import { Alert } from '#ui/alert.tsx';
import { Card } from '#ui/card.tsx';
import { Checkbox, TextField } from '#ui/field.tsx';
import { useProductForm } from './use-product-form.ts';

export function PriceCard({ tiers }: { tiers: MarginTiers }): ReactNode {
  const { watch, setValue, field, formState } = useProductForm();
  const [pricing, costText, priceText] = watch(['pricing', 'costCents', 'priceCents']);
  const [isChosen, setChosen] = useState(false);
  const costCents = parseAmount(costText);
  const marginPrice = costCents && salePriceFor(costCents, tiers);
  const priceCents = pricing === 'margin' ? marginPrice : parseAmount(priceText);
  const hadCost = Boolean(formState.defaultValues?.costCents);
  const isPriceTyped = priceText !== formState.defaultValues?.priceCents;
  const setPricing = (mode: typeof pricing): void =>
    setValue('pricing', mode, { shouldDirty: true });

  function choose(mode: typeof pricing): void {
    setChosen(true);
    setPricing(mode);
    if (mode === 'fixed' && marginPrice && !isPriceTyped && (hadCost || !priceText)) {
      setValue('priceCents', formatAmount(marginPrice), { shouldDirty: true });
    }
  }

  /** A first cost prices by margin, and no cost cannot, unless the admin has said otherwise. */
  const cost = field('costCents');
  function followCost(event: ChangeEvent<HTMLInputElement>): void {
    void cost.onChange(event);
    if (isChosen || isPriceTyped || (hadCost && formState.defaultValues?.pricing === 'fixed'))
      return;
    setPricing(event.target.value.trim() ? 'margin' : 'fixed');
  }

  const margin = costCents && priceCents ? `Margem: ${formatMargin(costCents, priceCents)}` : '';
  const mode = (value: typeof pricing, label: string): ReactNode => (
    <Checkbox
      type="radio"
      name="mode"
      label={label}
      checked={pricing === value}
      onChange={() => choose(value)}
    />
  );

  return (
    <Card
      title="Preço"
      action={margin && <output className="font-semibold text-muted">{margin}</output>}
    >
      <fieldset aria-label="Tipo de preço" className="mb-4 flex flex-wrap gap-x-6 gap-y-2">
        {mode('margin', 'Pela margem')}
        {mode('fixed', 'Preço fixo')}
      </fieldset>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          {...cost}
          onChange={followCost}
          label="Preço de custo (R$)"
          inputMode="decimal"
          hint="Os clientes não veem."
        />
        {pricing === 'margin' ? (
          <TextField
            key="calculated"
            label="Preço de venda (R$)"
            readOnly
            value={marginPrice ? formatAmount(marginPrice) : ''}
            hint="Calculado automaticamente com base na margem configurada"
          />
        ) : (
          <TextField
            {...field('priceCents')}
            label="Preço de venda (R$)"
            inputMode="decimal"
            hint="Sem preço, o produto aparece mas não pode ser comprado."
          />
        )}
      </div>
      {pricing === 'margin' && !isChosen && !hadCost && formState.defaultValues?.priceCents && (
        <Alert className="mt-4" title="Com um custo, o preço passa a seguir a margem">
          Era R$ {formState.defaultValues.priceCents}. Para mantê-lo, escolha “Preço fixo”.
        </Alert>
      )}
      {costCents && priceCents && priceCents < costCents ? (
        <Alert className="mt-4" variant="warning" title="O preço de venda está abaixo do custo" />
      ) : null}
    </Card>
  );
}
