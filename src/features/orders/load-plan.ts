import { isOwedLater } from '#features/payments/pay-later.ts';
import { formatDay } from '#lib/dates.ts';
import { formatMoney, sumCents } from '#lib/money.ts';
import { fold } from '#lib/text.ts';
import type { OrderDetail } from './contracts.ts';

type Stop = Pick<OrderDetail, 'address' | 'delivery'>;

const periodRanks = { morning: 0, any: 1, afternoon: 2 };
const rankOf = ({ delivery }: Stop): number => periodRanks[delivery?.period ?? 'any'];

/** By city, then bairro, however each was spelt; mornings first within one. */
export function byNeighborhood<Order extends Stop>(
  orders: readonly Order[],
): { title: string; stops: Order[] }[] {
  const groups = new Map<string, { title: string; stops: Order[] }>();
  for (const order of orders.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    if (!order.address) continue;
    const { neighborhood, city, state } = order.address;
    const key = fold(`${state}, ${city}, ${neighborhood}`);
    const group = groups.get(key) ?? { title: `${neighborhood}, ${city} - ${state}`, stops: [] };
    group.stops.push(order);
    groups.set(key, group);
  }
  return [...groups].toSorted(([a], [b]) => a.localeCompare(b)).map(([, group]) => group);
}

/** Why an order that was not booked for this day is on its sheet. Nothing is late on a day to come. */
export function dayRemark({ delivery }: Stop, day: string, today: string): string | null {
  if (!delivery?.day) return 'Sem dia marcado';
  if (delivery.day === day) return null;
  const isLate = delivery.day < day && day <= today;
  return `${isLate ? 'Atrasado: era' : 'Marcado'} para ${formatDay(delivery.day)}`;
}

/** What the driver has to bring back. Null when there is nothing to collect. */
export function toCollectOn(orders: readonly OrderDetail[]): string | null {
  const owing = orders.filter((order) => order.terms === 'on_delivery' && isOwedLater(order));
  const cents = sumCents(owing.map(({ balanceCents }) => balanceCents));
  return cents > 0 ? `${formatMoney(cents)} a cobrar` : null;
}
