import type { Cargo } from '#features/pricing/price-sale.ts';
import { formatWeekday } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import type { DeliveryOptions, Tariff } from './contracts.ts';
import { freightLabel, missingForFreeFreight, PICKUP_ONLY } from './freight.ts';
import { chargeFor } from './tariff.ts';
import { formatKilos } from './weight.ts';

/** Why a CEP alone gives no freight, a line each. */
export function notesWithoutZone({ delivery, pickup }: DeliveryOptions): string[] {
  if (delivery.kind === 'off') return [PICKUP_ONLY];
  if (delivery.kind === 'outside') {
    const alternative = pickup ? 'Você pode retirar na loja.' : 'Fale com a loja.';
    return ['Ainda não entregamos neste CEP.', alternative];
  }
  return ['O CEP não bastou para calcular o frete.', 'Você vê o valor ao informar o endereço.'];
}

/** Whoever looks at one sack should know that a hundred may cost more to bring. */
function freightNote(tariff: Tariff, cargo: Cargo): string {
  const charge = chargeFor(tariff, cargo);
  const note = `Frete: ${freightLabel({ method: 'delivery', ...charge })}`;
  if (charge.trips || !tariff.kilosPerTrip || !tariff.feeCents || !cargo.kilos) return note;
  return `${note} ${charge.cents > 0 ? 'a cada' : 'até'} ${formatKilos(tariff.kilosPerTrip)}`;
}

/** Why a cart pays for several trips, a line each. */
export function tripNotes(tariff: Tariff, cargo: Cargo): string[] {
  const { trips, cents } = chargeFor(tariff, cargo);
  if (!trips || !tariff.kilosPerTrip) return [];
  return [
    `A compra pesa ${formatKilos(Math.ceil(cargo.kilos))}: são ${trips} viagens de até ${formatKilos(tariff.kilosPerTrip)}.`,
    ...(cents < trips * tariff.feeCents ? ['O frete grátis cobre uma viagem.'] : []),
  ];
}

/** What a CEP alone says about a purchase of this size, a line each. */
export function optionNotes(options: DeliveryOptions, cargo: Cargo): string[] {
  const { delivery } = options;
  if (delivery.kind !== 'zone') return notesWithoutZone(options);
  const { tariff, days } = delivery;
  const { goodsCents } = cargo;
  const [firstDay] = days;
  return [
    freightNote(tariff, cargo),
    firstDay ? `Entrega a partir de ${formatWeekday(firstDay)}` : 'Sem vaga nos próximos dias',
    ...(missingForFreeFreight(delivery, goodsCents) && tariff.freeFromCents
      ? [
          `${tariff.kilosPerTrip && cargo.kilos ? 'Uma viagem grátis' : 'Grátis'} a partir de ${formatMoney(tariff.freeFromCents)}`,
        ]
      : []),
    ...(goodsCents < tariff.minimumCents
      ? [`Pedido mínimo de ${formatMoney(tariff.minimumCents)}`]
      : []),
  ];
}
