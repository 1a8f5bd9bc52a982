import { shareOf, WHOLE_BASIS_POINTS } from '#features/pricing/basis-points.ts';

/** An amount is rounded to the nearest that is `endingCents` past a multiple of `stepCents`. */
export const ROUNDINGS = {
  cent: { label: 'Ao centavo (12,34)', stepCents: 1, endingCents: 0 },
  dime: { label: 'De 10 em 10 centavos (12,30)', stepCents: 10, endingCents: 0 },
  half: { label: 'De 50 em 50 centavos (12,50)', stepCents: 50, endingCents: 0 },
  real: { label: 'Ao real (12,00)', stepCents: 100, endingCents: 0 },
  ninety: { label: 'Terminando em ,90 (11,90)', stepCents: 100, endingCents: 90 },
  ninetyNine: { label: 'Terminando em ,99 (11,99)', stepCents: 100, endingCents: 99 },
} as const;

export type Rounding = keyof typeof ROUNDINGS;

/** A washer at R$ 0,04 must not come to cost R$ 0,90. */
const MOST_DRIFT = 0.05;

/** Where rounding would move the amount by over 5%, or cancel the change, it stays to the centavo. */
export function adjustAmount(cents: number, basisPoints: number, rounding: Rounding): number {
  const exact = Math.max(1, shareOf(cents, WHOLE_BASIS_POINTS + basisPoints));
  const { stepCents, endingCents } = ROUNDINGS[rounding];
  const rounded = Math.round((exact - endingCents) / stepCents) * stepCents + endingCents;
  const keepsDirection = Math.sign(rounded - cents) === Math.sign(basisPoints);
  return keepsDirection && Math.abs(rounded - exact) <= exact * MOST_DRIFT ? rounded : exact;
}
