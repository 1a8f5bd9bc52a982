import { formatWeekday } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import type { DeliveryOptions } from './contracts.ts';
import { feeFor, freightLabel, PICKUP_ONLY } from './freight.ts';

/** Why a CEP alone gives no freight, a line each. */
export function notesWithoutZone({ delivery, pickup }: DeliveryOptions): string[] {
  if (delivery.kind === 'off') return [PICKUP_ONLY];
  if (delivery.kind === 'outside') {
    const alternative = pickup ? 'Você pode retirar na loja.' : 'Fale com a loja.';
    return ['Ainda não entregamos neste CEP.', alternative];
  }
  return ['O CEP não bastou para calcular o frete.', 'Você vê o valor ao informar o endereço.'];
}

/** What a CEP alone says about a purchase of this size, a line each. */
export function optionNotes(options: DeliveryOptions, goodsCents: number): string[] {
  const { delivery } = options;
  if (delivery.kind !== 'zone') return notesWithoutZone(options);
  const { tariff, days } = delivery;
  const cents = feeFor(tariff, goodsCents);
  return [
    `Frete: ${freightLabel({ method: 'delivery', cents })}`,
    ...days.slice(0, 1).map((day) => `Entrega a partir de ${formatWeekday(day)}`),
    ...(cents > 0 && tariff.freeFromCents
      ? [`Grátis a partir de ${formatMoney(tariff.freeFromCents)}`]
      : []),
    ...(goodsCents < tariff.minimumCents
      ? [`Pedido mínimo de ${formatMoney(tariff.minimumCents)}`]
      : []),
  ];
}
