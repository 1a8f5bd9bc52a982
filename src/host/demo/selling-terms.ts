import type { ProductChanges } from '#features/catalog/product-changes.ts';
import { offerEndFor } from '#features/pricing/offer.ts';
import { dayOf } from '#lib/dates.ts';
import { parseQuantity } from '#lib/quantity.ts';
import { demoWeightOf } from './weights.ts';

/** With the two coats that a finished wall takes. */
const SQM_PER_LITRE = 5;
const OFFER_MS = 30 * 24 * 60 * 60 * 1000;
/** Of the cost, and so well below any of the default margins. */
const OFFER_PRICE = 1.18;

const namesOnOffer: ReadonlySet<string> = new Set([
  'Carrinho de Mão 60L Pneu com Câmara',
  'Chuveiro Elétrico 4 Temperaturas 6.800W 220V',
  'Escada de Alumínio de Abrir 5 Degraus',
  'Furadeira de Impacto 1/2" 650W 127V',
  'Porcelanato Acetinado 60x60cm Cimento Claro Caixa 2,16m²',
  'Tinta Acrílica Standard Fosca Branco Neve 18L',
]);

/** A tile's name says what its box covers, and a paint's how much its can holds. */
function coverageOf(name: string): number | null {
  const [, area] = /Caixa ([\d,]+)m²$/.exec(name) ?? [];
  if (area) return parseQuantity(area);
  const [, volume = '', unit] = /^(?:Tinta (?!Spray)|Esmalte ).*\s([\d,]+)(L|ml)$/.exec(name) ?? [];
  const amount = parseQuantity(volume);
  return amount && (amount * SQM_PER_LITRE) / (unit === 'ml' ? 1000 : 1);
}

/** A demo product with its step, its coverage, its weight and, for a few, an offer of thirty days. */
export function withSellingTerms(product: ProductChanges, now: Date): ProductChanges {
  const { name = '', unit, costCents } = product;
  return {
    ...product,
    coverageSqm: coverageOf(name),
    weightKg: demoWeightOf(name, unit),
    ...((unit === 'm³' || unit === 'milheiro') && { quantityStep: 0.5 }),
    ...(namesOnOffer.has(name) && {
      offerPriceCents: Math.floor(((costCents ?? 0) * OFFER_PRICE) / 100) * 100 + 90,
      offerEndsAt: offerEndFor(dayOf(new Date(now.getTime() + OFFER_MS))),
    }),
  };
}
