import { moneyFact } from '#features/audit/details.ts';
import { formatDay } from '#lib/dates.ts';
import type { Facts } from '#lib/facts.ts';
import { formatMoney } from '#lib/money.ts';
import { formatPercent } from './basis-points.ts';
import type { CouponTerms } from './coupon-contracts.ts';
import type { OrderDiscount } from './order-discount.ts';

export function benefitOf(discount: OrderDiscount): string {
  if (discount.kind === 'free_freight') return 'Frete grátis';
  const size =
    discount.kind === 'percent' ? formatPercent(discount.basisPoints) : formatMoney(discount.cents);
  return `${size} de desconto`;
}

export function couponFacts(coupon: CouponTerms): Facts {
  return {
    Benefício: benefitOf(coupon.discount),
    'Primeiro dia': coupon.firstDay && formatDay(coupon.firstDay),
    'Último dia': coupon.lastDay && formatDay(coupon.lastDay),
    'Compra mínima': moneyFact(coupon.minimumCents),
    'Limite de usos': coupon.mostUses,
    'Usos por cliente': coupon.mostUsesPerCustomer,
    Ativo: coupon.isActive,
  };
}
