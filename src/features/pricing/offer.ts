import { addDays, dayOf, formatDay, timeZone } from '#lib/dates.ts';

/** An offer that is running. The product's price is then the offer's. */
export interface RunningOffer {
  regularPriceCents: number;
  /** The first moment at which it no longer holds. */
  endsAt: string;
}

/** The midnight, on the shop's clock, that closes this day (`2026-12-25`). */
export function offerEndFor(lastDay: string): string {
  const clock = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  const [, offset = 'Z'] = clock.format(new Date(`${lastDay}T12:00Z`)).split('GMT');
  return new Date(`${addDays(lastDay, 1)}T00:00${offset}`).toISOString();
}

export function lastDayOf(endsAt: string): string {
  return dayOf(new Date(Date.parse(endsAt) - 1));
}

/** `25/12/2026` */
export function formatLastDay(endsAt: string): string {
  return formatDay(lastDayOf(endsAt));
}

/** The percentage is rounded down, so that it never promises more than is given. */
export function savingOf(
  regularPriceCents: number,
  offerPriceCents: number,
): { cents: number; percent: number } {
  const cents = regularPriceCents - offerPriceCents;
  return { cents, percent: Math.floor((cents * 100) / regularPriceCents) };
}

/** When the first of these offers ends. Null: there is none. */
export function firstEndAmong(
  products: readonly { offer: Pick<RunningOffer, 'endsAt'> | null }[],
): string | null {
  return products.flatMap(({ offer }) => offer?.endsAt ?? []).sort()[0] ?? null;
}
