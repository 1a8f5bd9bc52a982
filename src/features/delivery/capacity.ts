import { formatWeekday } from '#lib/dates.ts';
import { periods, type Period } from '#lib/delivery.ts';
import { addQuantities } from '#lib/quantity.ts';
import type { Capacity } from './contracts.ts';

/** A day, or half of one. */
export interface Slot {
  day: string;
  /** With no value, either half will do. */
  period?: Period | null | undefined;
}

/** An order that holds a place in a slot. */
export interface Booking extends Slot {
  kilos: number;
}

export interface Agenda {
  capacity: Capacity;
  bookings: readonly Booking[];
}

interface Limit {
  deliveries: number;
  kilos: number;
}

export function hasLimits(capacity: Capacity): boolean {
  const { deliveriesPerDay, kilosPerDay, deliveriesPerPeriod, kilosPerPeriod } = capacity;
  return [deliveriesPerDay, kilosPerDay, deliveriesPerPeriod, kilosPerPeriod].some(Boolean);
}

/** A day holds no more than its two periods, which keeps a place for orders that chose neither. */
function limitsOf(capacity: Capacity): Record<'day' | 'period', Limit> {
  const period = {
    deliveries: capacity.deliveriesPerPeriod ?? Infinity,
    kilos: capacity.kilosPerPeriod ?? Infinity,
  };
  const day = {
    deliveries: Math.min(capacity.deliveriesPerDay ?? Infinity, 2 * period.deliveries),
    kilos: Math.min(capacity.kilosPerDay ?? Infinity, 2 * period.kilos),
  };
  return { day, period };
}

/** An order heavier than the limit is not turned away for good: it takes an empty slot whole. */
function fits(kilos: number, booked: readonly Booking[], limit: Limit): boolean {
  if (booked.length >= limit.deliveries) return false;
  const bookedKilos = booked.reduce((sum, booking) => addQuantities(sum, booking.kilos), 0);
  if (bookedKilos === 0) return true;
  return bookedKilos < limit.kilos && addQuantities(bookedKilos, kilos) <= limit.kilos;
}

export function hasRoom({ capacity, bookings }: Agenda, { day, period, kilos }: Booking): boolean {
  const limits = limitsOf(capacity);
  const onDay = bookings.filter((booking) => booking.day === day);
  const inPeriod = onDay.filter((booking) => booking.period === period);
  return fits(kilos, onDay, limits.day) && (!period || fits(kilos, inPeriod, limits.period));
}

/** Those of the days that have room for this weight, and their periods that do not. */
export function openSlots(
  agenda: Agenda,
  workingDays: readonly string[],
  kilos: number,
): { days: string[]; fullPeriods: Record<string, Period[]> } {
  const days = workingDays.filter((day) => hasRoom(agenda, { day, kilos }));
  const fullPeriods = days
    .map(
      (day) => [day, periods.filter((period) => !hasRoom(agenda, { day, period, kilos }))] as const,
    )
    .filter(([, full]) => full.length > 0);
  return { days, fullPeriods: Object.fromEntries(fullPeriods) };
}

const inPeriodWords: Record<Period, string> = { morning: ' de manhã', afternoon: ' à tarde' };

export function noRoomIn({ day, period }: Slot): string {
  const when = formatWeekday(day) + (period ? inPeriodWords[period] : '');
  return `Não há mais vaga para esta entrega em ${when}.`;
}
