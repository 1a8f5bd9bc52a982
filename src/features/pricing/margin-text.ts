import { onFirstUse } from '#lib/on-first-use.ts';

const percent = onFirstUse(
  () =>
    new Intl.NumberFormat('pt-BR', {
      style: 'percent',
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    }),
);

/** Over cost: R$ 10 sold at R$ 18 is `80,0%`. */
export function formatMargin(costCents: number, priceCents: number): string {
  return percent().format((priceCents - costCents) / costCents);
}
