import { quantityPricesFault } from '#features/pricing/quantity-prices.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { isOnStep } from '#lib/quantity.ts';
import { canonicalUnit, defaultQuantityStep, isMeasured } from '#lib/units.ts';
import type { ProductFields } from './admin-product-contracts.ts';

/** The fields that are said in the product's unit. */
export const termFields = [
  'quantityStep',
  'minimumQuantity',
  'coverageSqm',
  'weightKg',
  'offerPriceCents',
  'offerLastDay',
] as const;

type Terms = Partial<
  Pick<ProductFields, (typeof termFields)[number] | 'priceCents' | 'quantityPrices'>
> & {
  unit: string;
};

interface Fault {
  field: keyof ProductFields;
  message: string;
}

/** Half a thousand bricks is a quantity too, once the step allows it. */
export function takesFractions({ unit, quantityStep }: Terms): boolean {
  return isMeasured(canonicalUnit(unit)) || !Number.isInteger(quantityStep ?? 1);
}

function minimumFaults({ quantityStep, minimumQuantity, ...terms }: Terms): Fault[] {
  const unit = canonicalUnit(terms.unit);
  const step = quantityStep ?? defaultQuantityStep(unit);
  if (!minimumQuantity || isOnStep(minimumQuantity, step)) return [];
  return [
    { field: 'minimumQuantity', message: `Informe um múltiplo de ${formatMeasure(step, unit)}` },
  ];
}

function offerFaults({ priceCents, offerPriceCents, offerLastDay }: Terms, today: string): Fault[] {
  const ofPrice = (message: string): Fault[] => [{ field: 'offerPriceCents', message }];
  const ofDay = (message: string): Fault[] => [{ field: 'offerLastDay', message }];
  if (!offerPriceCents)
    return offerLastDay ? ofPrice('Informe o preço da oferta, ou apague a data') : [];
  if (!priceCents) return ofPrice('Informe antes o preço de venda');
  if (offerPriceCents >= priceCents)
    return ofPrice(`A oferta deve ser menor que o preço de venda, ${formatMoney(priceCents)}`);
  if (!offerLastDay) return ofDay('Informe até que dia vale a oferta');
  return offerLastDay < today ? ofDay('Esta data já passou') : [];
}

function quantityPriceFaults({ quantityPrices = [], priceCents = null, unit }: Terms): Fault[] {
  const message = quantityPricesFault(quantityPrices, { priceCents, unit: canonicalUnit(unit) });
  return message ? [{ field: 'quantityPrices', message }] : [];
}

/** Judges only what the edit touches, so that an offer that has lapsed blocks no other change. */
export function termFaults(product: Terms, changes: Partial<Terms>, today: string): Fault[] {
  const touches = (...fields: (keyof Terms)[]): boolean =>
    fields.some((field) => changes[field] !== undefined);
  return [
    ...(touches('unit', 'quantityStep', 'minimumQuantity') ? minimumFaults(product) : []),
    ...(touches('offerPriceCents', 'offerLastDay') ? offerFaults(product, today) : []),
    ...(touches('quantityPrices') ? quantityPriceFaults(product) : []),
  ];
}
