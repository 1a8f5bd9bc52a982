import { formatQuantity } from './quantity.ts';
import { unitLabel } from './units.ts';

/** Symbols (`m`, `kg`, `un`) and units we do not know have no plural. */
const plurals: Readonly<Record<string, string>> = {
  PC: 'peças',
  SC: 'sacos',
  CX: 'caixas',
  RL: 'rolos',
  PCT: 'pacotes',
  BR: 'barras',
  GL: 'galões',
  BD: 'baldes',
  JG: 'jogos',
  CJ: 'conjuntos',
  MIL: 'milheiros',
  PAR: 'pares',
  LATA: 'latas',
};

/** `2,5 m³`, `1 saco`, `10 sacos` */
export function formatMeasure(quantity: number, unit: string): string {
  const isPlural = quantity === 0 || quantity >= 2;
  return `${formatQuantity(quantity)} ${(isPlural && plurals[unit]) || unitLabel(unit)}`;
}
