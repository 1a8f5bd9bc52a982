import { onFirstUse } from './on-first-use.ts';

/** The shop's clock. Servers run in UTC, and a shopper's phone may be anywhere. */
export const timeZone = 'America/Sao_Paulo';

function formatIn(options: Intl.DateTimeFormatOptions): () => Intl.DateTimeFormat {
  return onFirstUse(() => new Intl.DateTimeFormat('pt-BR', { timeZone, ...options }));
}

const longDate = formatIn({ dateStyle: 'long' });
const shortDate = formatIn({ dateStyle: 'short' });
const dateTime = formatIn({ dateStyle: 'short', timeStyle: 'short' });

/** `25 de dezembro de 2026` */
export function formatLongDate(moment: Date | string): string {
  return longDate().format(new Date(moment));
}

/** `25/12/2026, 14:30` */
export function formatDateTime(moment: Date | string): string {
  return dateTime().format(new Date(moment));
}

/** `25/12/2026` */
export function formatDate(moment: Date | string): string {
  return shortDate().format(new Date(moment));
}

/** `2026-12-25`: the day that it is in the shop at that moment. */
export function dayOf(moment: Date | string): string {
  return formatDate(moment).split('/').reverse().join('-');
}

export function currentDay(): string {
  return dayOf(new Date());
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** Days are `2026-12-25`, and belong to no time zone. */
export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** `25/12/2026` */
export function formatDay(day: string): string {
  return day.split('-').reverse().join('/');
}

const weekdays = ['domingo', 'segunda', 'terça', 'quarta', 'quinta', 'sexta', 'sábado'];

/** `sexta, 25/12` */
export function formatWeekday(day: string): string {
  return `${weekdays[new Date(day).getUTCDay()]}, ${formatDay(day).slice(0, 5)}`;
}
