import Papa from 'papaparse';
import { FIELD_LABELS, FIELDS, type Field } from './reading/fields.ts';

export interface ExportedProduct {
  reference: string;
  name: string;
  description: string | null;
  unit: string;
  category: string | null;
  subcategory: string | null;
  brand: string | null;
  costCents: number | null;
  priceCents: number | null;
  stockOnHand: number | null;
  ncm: string | null;
  barcode: string | null;
  imageUrl: string | null;
  isActive: boolean;
  isFeatured: boolean;
}

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

/** An apostrophe keeps a spreadsheet from running the text as a formula. Import takes it off. */
function text(value: string | null): string {
  return (value ?? '').trim().replace(/^(?='*[-=+@])/, "'");
}

/** A tab at the end keeps Excel from making 7 of `007`, a date of `1-2` or 7,9E+12 of a barcode. */
function code(value: string | null): string {
  const isAtRisk = /^\d[\d\s.,/:%e+-]*$/i.test(value ?? '') && !/^[1-9]\d{0,10}$/.test(value ?? '');
  return isAtRisk ? `${value}\t` : text(value);
}

function money(cents: number | null): string {
  return cents === null ? '' : (cents / 100).toFixed(2).replace('.', ',');
}

/** `1,234` could be read as a thousand and more; `1,2340` cannot. */
function quantity(value: number | null): string {
  return String(value ?? '')
    .replace('.', ',')
    .replace(/,\d{3}$/, '$&0');
}

const flag = (value: boolean): string => (value ? 'Sim' : 'Não');

function cellsOf(product: ExportedProduct): Record<Field, string> {
  return {
    reference: code(product.reference),
    name: text(product.name),
    description: text(product.description),
    unit: text(product.unit),
    category: text(product.category),
    subcategory: text(product.subcategory),
    brand: text(product.brand),
    cost: money(product.costCents),
    price: money(product.priceCents),
    stock: quantity(product.stockOnHand),
    ncm: code(product.ncm),
    barcode: code(product.barcode),
    photo: text(product.imageUrl),
    active: flag(product.isActive),
    featured: flag(product.isFeatured),
  };
}

/** The catalogue as Brazilian Excel expects it, and as the importer reads it back. */
export function toProductCsv(products: readonly ExportedProduct[]): string {
  const rows = [FIELD_LABELS, ...products.map(cellsOf)].map((cells) =>
    FIELDS.map((field) => cells[field]),
  );
  // A program set to split at commas or tabs must not find a formula in the middle of a text.
  const quotes = (cell: string): boolean => /\t|,(?!\d)/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { delimiter: ';', quotes })}\r\n`;
}
