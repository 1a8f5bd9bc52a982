import { addDays, dayOf, formatDay } from '#lib/dates.ts';
import { dueDayOf, type OrderDelivery } from '#lib/delivery.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { hasLimits, hasRoom, noRoomIn } from '../capacity.ts';
import type { Capacity, DeliveryChoice } from '../contracts.ts';
import { weightOf } from '../weight.ts';
import { workingDaysFrom } from '../working-days.ts';
import { lockSlots } from './claim-slot.ts';
import { readDeliveryTerms } from './delivery-terms.ts';
import { readAgenda } from './read-agenda.ts';
import { withWeights } from './with-weights.ts';

const DAYS_SEARCHED = 120;

/**
 * For a shopper's order, among the days on offer: refuses a chosen slot that is full. Returns the
 * first day with room, which is the one that an order with no chosen day then holds.
 */
export async function bookSlot(
  tx: Transaction,
  capacity: Capacity,
  days: readonly string[],
  { day, period, kilos }: Pick<DeliveryChoice, 'day' | 'period'> & { kilos: number },
): Promise<string> {
  await lockSlots(tx, capacity);
  const agenda = await readAgenda(tx, capacity, days);
  const open = days.filter((each) => hasRoom(agenda, { day: each, period, kilos }));
  const [firstDay] = open;
  if (firstDay && (!day || open.includes(day))) return firstDay;
  const message = day
    ? `${noRoomIn({ day, period })} Escolha outro dia ou período.`
    : `Não há vaga para esta entrega nos próximos dias${period ? ', neste período' : ''}.`;
  throw new ShopError('SLOT_FULL', { message });
}

interface Fitted {
  delivery: OrderDelivery | null;
  /** For the order's history, when it had to move. */
  summary?: string;
}

/**
 * For an order that is about to be placed and is not to be refused, such as one that was paid late:
 * it keeps its slot if that is open and has room, and otherwise goes to the next one that does.
 */
export async function fitIn(
  tx: Transaction,
  delivery: OrderDelivery | null,
  lines: readonly { productId: string | null; unit: string; quantity: number }[],
): Promise<Fitted> {
  if (delivery?.method !== 'delivery') return { delivery };
  const due = dueDayOf(delivery);
  if (!due) return { delivery };
  const terms = await readDeliveryTerms(tx);
  const isClosed = terms.closedDates.includes(due);
  if (!isClosed && !hasLimits(terms)) return { delivery };

  await lockSlots(tx, terms);
  const today = dayOf(new Date());
  const later = workingDaysFrom(addDays(due > today ? due : today, 1), DAYS_SEARCHED, terms);
  const days = isClosed || due < today ? later : [due, ...later];
  const agenda = await readAgenda(tx, terms, days);
  const { kilos } = weightOf(await withWeights(tx, lines));
  const firstDay = days.find((day) => hasRoom(agenda, { day, period: delivery.period, kilos }));
  if (!firstDay || firstDay === due) return { delivery };
  return {
    delivery: { ...delivery, day: undefined, firstDay, movedFrom: due },
    summary: `Sem vaga em ${formatDay(due)}: a entrega passou para ${formatDay(firstDay)}`,
  };
}
