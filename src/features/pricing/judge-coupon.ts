import { formatDay } from '#lib/dates.ts';
import { formatMoney, MIN_TOTAL_CENTS } from '#lib/money.ts';
import type { Coupon } from './coupon-contracts.ts';

export type CouponState = 'live' | 'paused' | 'scheduled' | 'ended' | 'spent';

export function couponStateOn(today: string, coupon: Coupon): CouponState {
  const { isActive, firstDay, lastDay, mostUses, uses } = coupon;
  if (!isActive) return 'paused';
  if (lastDay && today > lastDay) return 'ended';
  if (mostUses !== null && uses >= mostUses) return 'spent';
  return firstDay && today < firstDay ? 'scheduled' : 'live';
}

export interface Purchase {
  today: string;
  /** How many of the coupon's uses are this buyer's. */
  ownUses: number;
  subtotalCents: number;
  totalCents: { without: number; with: number };
}

function stateFault(coupon: Coupon, today: string): string | null {
  const faults: Record<CouponState, string | null> = {
    live: null,
    paused: 'Este cupom não está valendo.',
    scheduled: `Este cupom vale a partir de ${formatDay(coupon.firstDay ?? '')}.`,
    ended: `Este cupom valeu até ${formatDay(coupon.lastDay ?? '')}.`,
    spent: 'Este cupom esgotou.',
  };
  return faults[couponStateOn(today, coupon)];
}

/** Why this purchase cannot have the coupon, if it cannot. One that saves nothing is not spent. */
export function couponFault(coupon: Coupon, purchase: Purchase): string | null {
  const { today, ownUses, subtotalCents, totalCents } = purchase;
  const { minimumCents, mostUsesPerCustomer, discount } = coupon;
  const ofState = stateFault(coupon, today);
  if (ofState) return ofState;
  if (mostUsesPerCustomer !== null && ownUses >= mostUsesPerCustomer)
    return 'Você já usou este cupom.';
  if (minimumCents !== null && subtotalCents < minimumCents)
    return `Este cupom vale a partir de ${formatMoney(minimumCents)} em produtos. Faltam ${formatMoney(minimumCents - subtotalCents)}.`;
  if (totalCents.with >= totalCents.without) {
    return discount.kind === 'free_freight'
      ? 'Este cupom dá frete grátis, e só vale em um pedido com frete a pagar.'
      : 'Com este cupom, o total com o frete não fica menor.';
  }
  if (totalCents.with < MIN_TOTAL_CENTS)
    return `Com este cupom o total fica abaixo de ${formatMoney(MIN_TOTAL_CENTS)}, o mínimo de um pedido. Acrescente algum produto.`;
  return null;
}
