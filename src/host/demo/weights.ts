import { proposeWeight } from '#features/catalog/propose-weight.ts';
import { parseQuantity } from '#lib/quantity.ts';

/** Kilos from the measures in a name. Timber and steel tubes are left for the owner's list. */
const formulas: readonly [RegExp, (...measures: number[]) => number][] = [
  [/^Tijolo Cerâmico .* (\d+)x(\d+)x(\d+)cm/, (a, b, c) => a * b * c * 0.7],
  [/^Tijolo Maciço/, () => 1600],
  [/^Bloco de Concreto .* (\d+)x19x39cm/, (width) => 3 + width * 0.6],
  [/^Vergalhão .* ([\d,]+)mm 12m/, (gauge) => gauge * gauge * 0.074],
  [/^Telha Cerâmica/, () => 2.6],
  [/^Telha de Fibrocimento ([\d,]+)x1,10m (\d)mm/, (length, thickness) => length * thickness * 2.2],
  [/^Porcelanato .* Caixa ([\d,]+)m²/, (area) => area * 20],
  [/^(?:Piso|Revestimento|Pastilha) .* Caixa ([\d,]+)m²/, (area) => area * 14],
];

export function demoWeightOf(name: string, unit = ''): number | null {
  for (const [pattern, formula] of formulas) {
    const measures = pattern
      .exec(name)
      ?.slice(1)
      .map((text) => parseQuantity(text) ?? 0);
    if (measures) return Math.round(formula(...measures) * 10) / 10;
  }
  return proposeWeight({ name, unit })?.weightKg ?? null;
}
