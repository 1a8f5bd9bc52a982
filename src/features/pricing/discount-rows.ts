import { formatMoney } from '#lib/money.ts';

/** The row of a summary that says what came off, by its label. None when nothing did. */
export function discountRows({
  discountCents = 0,
  couponCode,
}: {
  discountCents?: number;
  couponCode?: string | null;
}): Record<string, string> {
  if (discountCents === 0) return couponCode ? { [`Cupom ${couponCode}`]: 'Frete grátis' } : {};
  const label = couponCode ? `Desconto (cupom ${couponCode})` : 'Desconto';
  return { [label]: `− ${formatMoney(discountCents)}` };
}
