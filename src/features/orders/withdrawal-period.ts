import { addDays, dayOf, formatDate, formatDay } from '#lib/dates.ts';

/** Código de Defesa do Consumidor, art. 49. The day of delivery is not one of them. */
const WITHDRAWAL_DAYS = 7;

export function lastDayToWithdraw(deliveredAt: string): string {
  return addDays(dayOf(deliveredAt), WITHDRAWAL_DAYS);
}

/** Tells the owner where a request stands. It decides nothing: a late one is still theirs to judge. */
export function withdrawalTiming(requestedAt: string, deliveredAt: string | null): string {
  if (!deliveredAt || requestedAt < deliveredAt) {
    return 'Dentro do prazo: foi pedida antes de a entrega ser registrada, e os 7 dias contam da entrega.';
  }
  const lastDay = lastDayToWithdraw(deliveredAt);
  const verdict = dayOf(requestedAt) <= lastDay ? 'Dentro do prazo' : 'Depois do prazo';
  return `${verdict}: entregue em ${formatDate(deliveredAt)}, com 7 dias até ${formatDay(lastDay)}.`;
}

/** What the shop and a buyer who withdraws have to arrange. */
export function whatGoesBack({ receivedCents }: { receivedCents: number }): string {
  return `a devolução dos produtos${receivedCents > 0 ? ' e do valor pago' : ''}`;
}
