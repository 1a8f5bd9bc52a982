import type { Cell } from '../sheet.ts';

/** Turns the number stored in a workbook into the cell that its owner sees. */
export type NumberStyle = (value: number) => Cell;

const DAYS_FROM_1900_TO_1970 = 25_569;
const MS_PER_DAY = 86_400_000;

const asNumber: NumberStyle = (value) => Number(value.toPrecision(15));
const asPercent: NumberStyle = (value) => `${asNumber(value * 100)}%`;
/** Excel turns a typed `1.5` into the first of May. As text, its serial cannot pass for a price. */
const asDate: NumberStyle = (value) =>
  new Date((value - DAYS_FROM_1900_TO_1970) * MS_PER_DAY).toLocaleDateString('pt-BR', {
    timeZone: 'UTC',
  });

/** `000000` and `00\.00\.000` show the zeros and dots of a reference stored as a number. */
function asMasked(mask: string): NumberStyle {
  const slots = mask.replace(/[^0]/g, '').length;
  return (value) => {
    const digits = String(value).padStart(slots, '0').split('');
    if (!Number.isInteger(value) || value < 0 || digits.length > slots) return asNumber(value);
    return mask.replace(/0/g, () => digits.shift() ?? '');
  };
}

/** `code` is the workbook's own format for `id`; the built-in ones have none. */
export function numberStyle(id: number, code: string | undefined): NumberStyle {
  if (code === undefined) {
    if (id === 9 || id === 10) return asPercent;
    return (id >= 14 && id <= 22) || (id >= 45 && id <= 47) ? asDate : asNumber;
  }
  if (/^0(?:0|-|\\[-./]|"[-./]")+$/.test(code)) return asMasked(code.replace(/["\\]/g, ''));
  const symbols = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '');
  if (symbols.includes('%')) return asPercent;
  return /^[dmyhs\W]+$/i.test(symbols) && /[dmyhs]/i.test(symbols) ? asDate : asNumber;
}

export function styled(value: number, style: NumberStyle = asNumber): Cell {
  return Number.isFinite(value) ? style(value) : '#NUM!';
}
