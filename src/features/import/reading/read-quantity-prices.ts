import type { QuantityPrice } from '#server/schema/catalog.ts';
import { TIERS } from './fields.ts';
import type { Layout } from './price-list.ts';
import { readCents, readMeasure } from './read-amounts.ts';
import type { RowReader } from './row-reader.ts';

/**
 * The product's whole list. Blank cells leave the stored one alone, and zeros clear it. Half a
 * list would charge the wrong price, so one with a flaw is left out and the rest of the row stands.
 */
export function readQuantityPrices(
  row: RowReader,
  { decimals }: Layout,
): QuantityPrice[] | undefined {
  let prices: QuantityPrice[] | undefined;
  for (const { price, quantity } of TIERS) {
    const unitPriceCents = readCents(row, price, decimals[price]);
    if (unitPriceCents === undefined) continue;
    prices ??= [];
    if (unitPriceCents === null) continue;

    const fromQuantity = readMeasure(row, quantity, decimals[quantity]);
    if (!fromQuantity) return row.warn('Preço de atacado sem a quantidade mínima, ignorado');
    if (prices.some((other) => other.fromQuantity === fromQuantity))
      return row.warn('Dois preços de atacado para a mesma quantidade, ignorados');
    prices.push({ fromQuantity, unitPriceCents });
  }
  return prices;
}
