import { addressLines, type Address } from '#lib/address.ts';
import { formatWeekday } from '#lib/dates.ts';
import type { OrderDelivery, Period } from '#lib/delivery.ts';

export const periodLabels: Record<Period, string> = { morning: 'Manhã', afternoon: 'Tarde' };

/** `segunda, 28/12 · Manhã`, `a partir de segunda, 28/12` or `sem dia marcado`. */
function scheduleLabel({ day, firstDay, period }: OrderDelivery): string {
  const soonest = firstDay ? `a partir de ${formatWeekday(firstDay)}` : 'sem dia marcado';
  const when = day ? formatWeekday(day) : soonest;
  return period ? `${when} · ${periodLabels[period]}` : when;
}

/** Where and when an order changes hands, one entry a line: the same on screen, paper and e-mail. */
export function handoverLines(order: {
  address: Address | null;
  delivery: OrderDelivery | null;
  recipient?: string | null;
}): string[] {
  const { address, delivery, recipient } = order;
  if (delivery?.method === 'pickup') {
    const lines = [delivery.address, delivery.instructions, `Retirada: ${scheduleLabel(delivery)}`];
    return lines.filter(Boolean);
  }
  if (!address) return [];
  return [
    // An anonymised order keeps only its city.
    ...(address.street ? addressLines(address) : [`${address.city} - ${address.state}`]),
    ...(delivery?.landmark ? [`Ponto de referência: ${delivery.landmark}`] : []),
    ...(recipient ? [`Quem recebe: ${recipient}`] : []),
    ...(delivery ? [`Entrega: ${scheduleLabel(delivery)}`] : []),
    // A day that was agreed since then needs no excuse.
    ...(delivery?.movedFrom && !delivery.day
      ? [`O dia mudou porque não havia mais vaga em ${formatWeekday(delivery.movedFrom)}.`]
      : []),
  ];
}

/** What the shop should check before the truck leaves. */
export function addressDoubt(delivery: OrderDelivery | null): string | null {
  if (delivery?.method !== 'delivery' || delivery.zipCodeNeighborhood === undefined) return null;
  return delivery.zipCodeNeighborhood === null
    ? 'Não foi possível conferir o CEP com a cidade e o bairro digitados.'
    : `O CEP é do bairro ${delivery.zipCodeNeighborhood}, e o cliente digitou outro.`;
}
