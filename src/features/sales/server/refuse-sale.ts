import type { DeliveryOptions } from '#features/delivery/contracts.ts';
import type { LineProblem } from '#features/pricing/line-problem.ts';
import type { PricedStaffItems } from '#features/pricing/server/price-staff-items.ts';
import { formatMoney, MAX_PRICE_CENTS } from '#lib/money.ts';
import { ShopError } from '#server/errors.ts';
import { refusalOfFields } from '#server/http/validate.ts';
import type { SaleRequest } from '../admin-contracts.ts';
import type { Fault } from '../sale-fault.ts';

export function refuseFault(fault: Fault | null): void {
  if (fault) throw refusalOfFields([fault]);
}

export function refuseProblems(problems: readonly LineProblem[]): void {
  const [first] = problems;
  if (!first) return;
  const message = problems.map((problem) => problem.message).join(' ');
  throw new ShopError(first.code, { message, details: { problems } });
}

function refuseWrongTotal(totalCents: number, expectedTotalCents = totalCents): void {
  if (totalCents > MAX_PRICE_CENTS) {
    throw new ShopError('TOTAL_TOO_HIGH', { message: 'Esta venda passa do valor máximo.' });
  }
  if (totalCents === 0) {
    throw new ShopError('TOTAL_TOO_LOW', { message: 'O total precisa ser maior que zero.' });
  }
  if (totalCents !== expectedTotalCents) {
    const message = `O total mudou para ${formatMoney(totalCents)}. Confira e conclua de novo.`;
    throw new ShopError('TOTAL_CHANGED', { message, details: { totalCents } });
  }
}

export function refuseUnsellable(
  sale: PricedStaffItems,
  request: SaleRequest,
  { delivery }: DeliveryOptions,
): void {
  // An orçamento may name goods that have yet to arrive.
  refuseProblems(
    sale.problems.filter(({ code }) => request.finish !== 'quote' || code !== 'OUT_OF_STOCK'),
  );
  if ((request.discountCents ?? 0) > sale.subtotalCents) {
    refuseFault({ field: 'discountCents', message: 'O desconto passa do valor dos itens.' });
  }
  const isInNoZone = request.address && delivery.kind !== 'zone' && delivery.kind !== 'unpriced';
  if (isInNoZone && request.shippingCents === undefined) {
    const message = 'Este endereço está fora das zonas de entrega. Informe o frete.';
    throw refusalOfFields([{ field: 'shippingCents', message }], 'OUTSIDE_DELIVERY_AREA');
  }
  refuseWrongTotal(sale.totalCents, request.expectedTotalCents);
}
