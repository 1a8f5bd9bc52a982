import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import type { QuantityPrice } from '#server/schema/catalog.ts';

export const MOST_QUANTITY_PRICES = 5;

/** `R$ 34,00 a partir de 50 sacos; R$ 33,00 a partir de 200 sacos` */
export function quantityPricesText(prices: readonly QuantityPrice[], unit: string): string {
  return prices
    .map(
      ({ fromQuantity, unitPriceCents }) =>
        `${formatMoney(unitPriceCents)} a partir de ${formatMeasure(fromQuantity, unit)}`,
    )
    .join('; ');
}

/** Those that beat today's price, which an offer or an import may have taken below them. */
export function worthShowing(
  prices: readonly QuantityPrice[],
  priceCents: number,
): QuantityPrice[] {
  return prices.filter(({ unitPriceCents }, index) => {
    const forFewer = prices.slice(0, index).map((price) => price.unitPriceCents);
    return unitPriceCents < Math.min(priceCents, ...forFewer);
  });
}

/** Why these prices, by rising quantity, make no sense, if they do not. */
export function quantityPricesFault(
  prices: readonly QuantityPrice[],
  { priceCents, unit }: { priceCents: number | null; unit: string },
): string | null {
  if (prices.length === 0) return null;
  if (priceCents === null) return 'Informe antes o preço de venda';
  for (const [index, { fromQuantity, unitPriceCents }] of prices.entries()) {
    const fewer = prices[index - 1];
    const from = formatMeasure(fromQuantity, unit);
    if (fewer?.fromQuantity === fromQuantity) return `Há dois preços a partir de ${from}`;
    const ceilingCents = fewer?.unitPriceCents ?? priceCents;
    if (unitPriceCents >= ceilingCents)
      return `A partir de ${from}, o preço deve ser menor que ${formatMoney(ceilingCents)}`;
  }
  return null;
}
