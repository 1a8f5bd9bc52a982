import type { Cargo } from '#features/pricing/price-sale.ts';
import { formatZipCode } from '#lib/address.ts';
import { formatMoney } from '#lib/money.ts';
import type { DeliveryChoice, DeliveryOption, DeliveryOptions } from './contracts.ts';
import { chargeFor, type Charge } from './tariff.ts';

type Method = DeliveryChoice['method'];

export const PICKUP_ONLY = 'A loja não faz entregas: o pedido é retirado no balcão.';
export const PICKUP_WITHDRAWN = 'A loja não está mais oferecendo retirada. Escolha a entrega.';

/** The freight line of a summary. With no method, it is still to be worked out. */
export interface Freight extends Charge {
  method: Method | null;
}

/** The method asked for, or the other one when the shop does not offer it. */
export function methodAmong({ delivery, pickup }: DeliveryOptions, asked: Method): Method {
  if (delivery.kind === 'off') return 'pickup';
  return pickup ? asked : 'delivery';
}

export function freightFor(options: DeliveryOptions | null, method: Method, cargo: Cargo): Freight {
  if (method === 'pickup') return { method, cents: 0 };
  const option = options?.delivery;
  if (option?.kind !== 'zone' || cargo.goodsCents < option.tariff.minimumCents) {
    return { method: null, cents: 0 };
  }
  return { method, ...chargeFor(option.tariff, cargo) };
}

/** How much more would earn free freight. Null: it is earned already, or never is. */
export function missingForFreeFreight(option: DeliveryOption, goodsCents: number): number | null {
  if (option.kind !== 'zone' || option.tariff.feeCents === 0) return null;
  const { freeFromCents } = option.tariff;
  return freeFromCents === null || goodsCents >= freeFromCents ? null : freeFromCents - goodsCents;
}

export function freightLabel({ method, cents, trips }: Freight): string {
  if (cents > 0) return formatMoney(cents) + (trips ? ` (${trips} viagens)` : '');
  if (method === 'pickup') return 'Retirada na loja';
  return method ? 'Grátis' : 'A calcular';
}

export interface Obstacle {
  code: 'OUTSIDE_DELIVERY_AREA' | 'ZIP_CODE_OF_OTHER_CITY' | 'UNDER_DELIVERY_MINIMUM' | 'SLOT_FULL';
  message: string;
}

/** Why no money may be taken for this delivery, if anything stands in its way. */
export function obstacleTo(
  option: DeliveryOption,
  { zipCode = '', goodsCents }: { zipCode?: string | undefined; goodsCents: number },
): Obstacle | null {
  if (option.kind === 'off') return { code: 'OUTSIDE_DELIVERY_AREA', message: PICKUP_ONLY };
  if (option.kind === 'outside') {
    return { code: 'OUTSIDE_DELIVERY_AREA', message: 'Ainda não entregamos neste endereço.' };
  }
  if (option.kind === 'otherCity') {
    const message = `O CEP ${formatZipCode(zipCode)} é de ${option.city} - ${option.state}. Confira o CEP e a cidade.`;
    return { code: 'ZIP_CODE_OF_OTHER_CITY', message };
  }
  if (option.kind === 'zone' && option.days.length === 0) {
    return { code: 'SLOT_FULL', message: 'Não há vaga para esta entrega nos próximos dias.' };
  }
  if (option.kind !== 'zone' || goodsCents >= option.tariff.minimumCents) return null;
  const { minimumCents } = option.tariff;
  const message = `O pedido mínimo para entrega neste endereço é ${formatMoney(minimumCents)}. Faltam ${formatMoney(minimumCents - goodsCents)}.`;
  return { code: 'UNDER_DELIVERY_MINIMUM', message };
}
