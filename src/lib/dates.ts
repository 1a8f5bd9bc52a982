/** The shop's clock. Servers run in UTC, and a shopper's phone may be anywhere. */
const timeZone = 'America/Sao_Paulo';

const longDate = new Intl.DateTimeFormat('pt-BR', { timeZone, dateStyle: 'long' });
const dateTime = new Intl.DateTimeFormat('pt-BR', {
  timeZone,
  dateStyle: 'short',
  timeStyle: 'short',
});

/** `25 de dezembro de 2026` */
export function formatLongDate(moment: Date | string): string {
  return longDate.format(new Date(moment));
}

/** `25/12/2026, 14:30` */
export function formatDateTime(moment: Date | string): string {
  return dateTime.format(new Date(moment));
}
