import { useState, type ReactNode } from 'react';
import { salePriceFor, type MarginTiers } from '#features/pricing/margin-tiers.ts';
import { savingOf } from '#features/pricing/offer.ts';
import { dayOf } from '#lib/dates.ts';
import { formatMoney, parseAmount } from '#lib/money.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import { useProductForm } from './use-product-form.ts';

export function OfferCard({ tiers }: { tiers: MarginTiers }): ReactNode {
  const { watch, setValue, field, formState } = useProductForm();
  const { pricing, offerLastDay, ...typed } = watch();
  const costCents = parseAmount(typed.costCents);
  const offerCents = parseAmount(typed.offerPriceCents);
  const regularCents =
    pricing === 'margin'
      ? costCents && salePriceFor(costCents, tiers)
      : parseAmount(typed.priceCents);
  const saving = offerCents && regularCents ? savingOf(regularCents, offerCents) : null;
  const [today] = useState(() => dayOf(new Date()));

  function warning(): string | null {
    if (!offerCents || formState.errors.offerPriceCents || formState.errors.offerLastDay)
      return null;
    if (offerLastDay && offerLastDay < today) return 'Esta oferta já terminou';
    if (!saving || saving.cents <= 0)
      return 'A oferta só vale enquanto for menor que o preço de venda';
    return costCents && offerCents < costCents ? 'O preço da oferta está abaixo do custo' : null;
  }

  function remove(): void {
    for (const name of ['offerPriceCents', 'offerLastDay'] as const) {
      setValue(name, '', { shouldDirty: true, shouldValidate: true });
    }
  }

  const title = warning();
  return (
    <Card
      title="Oferta"
      action={
        (typed.offerPriceCents || offerLastDay) && (
          <Button variant="ghost" size="sm" className="-my-1" onClick={remove}>
            Remover oferta
          </Button>
        )
      }
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          {...field('offerPriceCents')}
          label="Preço da oferta (R$)"
          inputMode="decimal"
          hint={
            saving && saving.cents > 0
              ? `Economia de ${formatMoney(saving.cents)} (${saving.percent}%).`
              : 'A loja risca o preço de venda e lista o produto em Ofertas.'
          }
        />
        <TextField
          {...field('offerLastDay')}
          type="date"
          min={today}
          hint="Vale até as 23h59, no horário de Brasília."
        />
      </div>
      {title && <Alert className="mt-4" variant="warning" title={title} />}
    </Card>
  );
}
