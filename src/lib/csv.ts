import Papa from 'papaparse';

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

/** An apostrophe keeps a spreadsheet from running the text as a formula. Import takes it off. */
export function textCell(value: string | null): string {
  return (value ?? '').trim().replace(/^(?='*[-=+@])/, "'");
}

/** A tab at the end keeps Excel from making 7 of `007`, a date of `1-2` or 7,9E+12 of a barcode. */
export function codeCell(value: string | null): string {
  const isAtRisk = /^\d[\d\s.,/:%e+-]*$/i.test(value ?? '') && !/^[1-9]\d{0,10}$/.test(value ?? '');
  return isAtRisk ? `${value}\t` : textCell(value);
}

export function moneyCell(cents: number | null): string {
  return cents === null ? '' : (cents / 100).toFixed(2).replace('.', ',');
}

/** `1,234` could be read as a thousand and more; `1,2340` cannot. */
export function quantityCell(value: number | null): string {
  return String(value ?? '')
    .replace('.', ',')
    .replace(/,\d{3}$/, '$&0');
}

/** A file that Brazilian Excel opens with a double click. Make each cell with a function above. */
export function toCsv(rows: string[][]): string {
  // A program set to split at commas or tabs must not find a formula in the middle of a text.
  const quotes = (cell: string): boolean => /\t|,(?!\d)/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { delimiter: ';', quotes })}\r\n`;
}
