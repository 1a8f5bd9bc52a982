/** 100%. */
export const WHOLE_BASIS_POINTS = 10_000;

/** Rounds half up. BigInt, because the product can pass what a float holds exactly. */
export function shareOf(cents: number, basisPoints: number): number {
  const whole = BigInt(WHOLE_BASIS_POINTS);
  return Number((BigInt(cents) * BigInt(basisPoints) + whole / 2n) / whole);
}
