import { moneyFact, type Facts } from '#features/audit/details.ts';
import { formatDay } from '#lib/dates.ts';
import type { ZoneFields } from './admin-contracts.ts';
import type { Capacity, DeliverySettings } from './contracts.ts';
import { areaEntries } from './typed-zone.ts';

export const capacityLabels: Record<keyof Capacity, string> = {
  deliveriesPerDay: 'Entregas por dia',
  kilosPerDay: 'Quilos por dia',
  deliveriesPerPeriod: 'Entregas por período',
  kilosPerPeriod: 'Quilos por período',
};
export const capacityFields = Object.keys(capacityLabels) as (keyof Capacity)[];

/** For the audit log. */
export function zoneFacts({ area, ...zone }: ZoneFields): Facts {
  return {
    Nome: zone.name,
    Cidade: area.kind === 'city' ? `${area.city}/${area.state}` : null,
    'Bairros ou CEPs': areaEntries(area).join(', '),
    Frete: moneyFact(zone.feeCents),
    'Quilos por viagem': zone.kilosPerTrip ?? null,
    'Pedido mínimo': moneyFact(zone.minimumCents),
    'Grátis a partir de': moneyFact(zone.freeFromCents),
    'Pagar na entrega até': moneyFact(zone.payLaterUpToCents ?? null),
    'Prazo (dias úteis)': zone.leadDays,
  };
}

export function deliverySettingFacts(settings: DeliverySettings): Facts {
  return {
    'Sábado conta como dia útil': settings.worksSaturdays,
    'Datas sem expediente': settings.closedDates.map(formatDay).join(', '),
    ...Object.fromEntries(capacityFields.map((field) => [capacityLabels[field], settings[field]])),
    'Fazer entregas': settings.hasDelivery,
    'Oferecer retirada na loja': settings.hasPickup,
    'Endereço da retirada': settings.pickupAddress,
    'Instruções da retirada': settings.pickupInstructions,
    'Prazo da retirada (dias úteis)': settings.pickupLeadDays,
    'Pagar na retirada até': moneyFact(settings.pickupPayLaterUpToCents ?? null),
  };
}
