import { formatKilos, type Weight } from '#features/delivery/weight.ts';
import { counted } from '#lib/counted.ts';
import { formatMoney } from '#lib/money.ts';
import type { BoardLoad } from './admin-contracts.ts';
import type { LoadState } from './load.ts';

export const loadStateLabels: Record<LoadState, string> = {
  planned: 'Em montagem',
  out: 'Na rua',
  closed: 'Fechada',
};

/** Null in a shop that weighs nothing. */
export function describeWeight({ kilos, unweighedLines }: Weight): string | null {
  if (kilos === 0) return null;
  const unknown =
    unweighedLines > 0 ? ` + ${counted(unweighedLines, 'item', 'itens')} sem peso` : '';
  return formatKilos(kilos) + unknown;
}

/** `3 paradas · 1.250 kg · R$ 480,00 a cobrar` */
export function describeLoad({ stops, weight, toCollectCents }: BoardLoad): string {
  const money = toCollectCents > 0 && `${formatMoney(toCollectCents)} a cobrar`;
  return [counted(stops.length, 'parada'), describeWeight(weight), money]
    .filter(Boolean)
    .join(' · ');
}

/** Only a warning: the shop may have a bigger truck for the day. */
export function describeOverload({
  weight: { kilos },
  kilosPerTrip,
}: Pick<BoardLoad, 'weight' | 'kilosPerTrip'>): string | null {
  if (kilosPerTrip === null || kilos <= kilosPerTrip) return null;
  return `Esta carga pesa ${formatKilos(kilos)}, e uma viagem leva até ${formatKilos(kilosPerTrip)}. Tire uma parada ou use Levar parte.`;
}

export function describeDifference(collectedCents: number, countedCents: number): string {
  const cents = countedCents - collectedCents;
  if (cents === 0) return 'Confere';
  return cents < 0 ? `Faltam ${formatMoney(-cents)}` : `Sobram ${formatMoney(cents)}`;
}
