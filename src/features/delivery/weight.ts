import { formatQuantity, toThousandths } from '#lib/quantity.ts';

export interface LineToWeigh {
  quantity: number;
  /** Of one unit. With no value, it is not known. */
  weightKg?: number | null | undefined;
}

export interface Weight {
  /** Of the lines whose weight is known, to the gram. */
  kilos: number;
  unweighedLines: number;
}

export function weightOf(lines: readonly LineToWeigh[]): Weight {
  const present = lines.filter(({ quantity }) => quantity > 0);
  const grams = present.reduce(
    (sum, { quantity, weightKg }) => sum + toThousandths(quantity * (weightKg ?? 0)),
    0,
  );
  return { kilos: grams / 1000, unweighedLines: present.filter((line) => !line.weightKg).length };
}

/** `1.250 kg`, `0,35 kg` */
export function formatKilos(kilos: number): string {
  return `${formatQuantity(kilos)} kg`;
}
