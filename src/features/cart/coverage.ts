import { MAX_QUANTITY, parseQuantity, smallestQuantity, toThousandths } from '#lib/quantity.ts';

export interface Covering {
  /** The area that one box or can covers. */
  coverageSqm: number;
  step: number;
  minimum?: number | null;
}

/** As typed. `area` wins over the sides. */
export type Measurements = Record<'area' | 'length' | 'width' | 'wastePercent', string>;

export interface Takeoff {
  /** Waste included. */
  neededSqm: number;
  quantity: number;
  coveredSqm: number;
  isRaisedToMinimum: boolean;
}

/** Sheds a float's error, which would otherwise buy a box for a millionth of a metre. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

function roundArea(areaSqm: number): number {
  return Math.round(tidy(areaSqm * 100)) / 100;
}

/** People copy the unit from the label or the plan: `23,5 m²`, `4m`, `12 metros`. Zero when unreadable. */
function metresIn(text: string): number {
  return parseQuantity(text.replace(/(m(ts?)?[²2]?|metros?( quadrados?)?)\.?\s*$/i, '')) ?? 0;
}

/** How much to buy, always rounded up. Null while the measurements are incomplete. */
export function takeoffFor(
  { area, length, width, wastePercent }: Measurements,
  { coverageSqm, step, minimum }: Covering,
): Takeoff | { problem: string } | null {
  const factors = area.trim() ? [area] : [length, width];
  if (factors.some((text) => !text.trim())) return null;
  const areaSqm = factors.reduce((product, text) => product * metresIn(text), 1);
  if (areaSqm === 0) return { problem: 'Informe medidas maiores que zero, como 12,5.' };

  const waste = parseQuantity(wastePercent.replace('%', '').trim() || '0');
  if (waste === null || waste > 100) return { problem: 'Informe uma perda de 0 a 100%.' };

  const neededSqm = areaSqm * (1 + waste / 100);
  const enough = (Math.ceil(tidy(neededSqm / coverageSqm / step)) * toThousandths(step)) / 1000;
  if (enough > MAX_QUANTITY) return { problem: 'Área grande demais.' };
  const quantity = Math.max(enough, smallestQuantity(step, minimum));
  return {
    neededSqm: roundArea(neededSqm),
    quantity,
    coveredSqm: roundArea(quantity * coverageSqm),
    isRaisedToMinimum: quantity > enough,
  };
}
