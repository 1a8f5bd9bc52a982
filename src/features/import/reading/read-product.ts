import type { ProductChanges } from '#features/catalog/product-changes.ts';
import { fold, slugify } from '#lib/text.ts';
import { toCode, toLine, toParagraphs } from './cell-text.ts';
import { meansInactive } from './column-names.ts';
import { FIELD_LABELS } from './fields.ts';
import type { Layout, ProductRow } from './price-list.ts';
import { readCents, readMeasure, readStock } from './read-amounts.ts';
import { readQuantityPrices } from './read-quantity-prices.ts';
import { readWeight } from './read-weight.ts';
import type { RowReader } from './row-reader.ts';

export const MAX_LENGTH = {
  reference: 64,
  family: 255,
  name: 500,
  description: 20_000,
  unit: 20,
  group: 120,
  barcode: 32,
  url: 2_000,
};

/** `7,89876E+12`: what Excel saves in place of a long code. Its last digits are gone for good. */
const SCIENTIFIC = /^\d(?:[.,]\d+)?E\+\d+$/i;
const YES = /^(?:s|sim|y|yes|true|verdadeiro|1|x|a|ativ[oa]|active|publicado|published)$/;
const NO =
  /^(?:n|nao|no|false|falso|0|-1|i|inativ[oa]|inactive|desativado|excluido|rascunho|draft|archived)$/;
const STATUS = /^[ai]$|ativ|activ|excluido/;

/** A name may be longer than a reference. Its end, where sizes differ, is kept as a checksum. */
export function nameAsCode(text: string): string {
  const name = toLine(text);
  if (name.length <= MAX_LENGTH.reference) return name;
  const sum = name
    .split('')
    .reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % 36 ** 8, 0);
  return `${name.slice(0, MAX_LENGTH.reference - 9).toWellFormed()}~${sum.toString(36)}`;
}

function readReference(row: RowReader, { mapping }: Layout): string | undefined {
  const clean = mapping.reference === mapping.name ? nameAsCode : toCode;
  const reference = row.text('reference', clean, MAX_LENGTH.reference);
  if (reference === undefined) {
    if (row.faults.length === 0) row.faults.push('Linha sem referência.');
    return undefined;
  }
  if (/^\d+[.,]0$/.test(reference))
    row.warn('Referência com cara de número alterado pela planilha, como "12.0"');
  if (!SCIENTIFIC.test(reference)) return reference;
  return row.reject('reference', 'foi abreviada pela planilha. Formate a coluna como texto');
}

/** The shop has two levels. Of several categories in one cell, the first is kept. */
function readCategoryPath(row: RowReader, { columns, mapping }: Layout): string[] | undefined {
  const category = row.text('category', toLine);
  const subcategory = row.text('subcategory', toLine, MAX_LENGTH.group);
  if (category === undefined)
    return subcategory === undefined ? undefined : row.warn('Subcategoria sem categoria, ignorada');

  const isList = /^categori[ae]s$/.test(fold(columns[mapping.category ?? -1]?.header ?? ''));
  const [first = ''] = isList ? category.split(/(?<!\\),(?!\d)/) : [category];
  const levels = mapping.subcategory === undefined ? first.split('>') : [first, subcategory ?? ''];
  const path = levels
    .map((level) => level.replaceAll('\\,', ',').trim())
    .filter((level) => slugify(level) !== '')
    .slice(0, 2);
  if (path.every((name) => name.length <= MAX_LENGTH.group))
    return path.length > 0 ? path : undefined;
  return row.reject('category', `passa de ${MAX_LENGTH.group} caracteres`);
}

function readNcm(row: RowReader): string | undefined {
  const ncm = String(row.cell('ncm')).replace(/[.,]0$|[\s.="'-]/g, '');
  if (/^0*$/.test(ncm)) return undefined;
  return /^\d{8}$/.test(ncm) ? ncm : row.warn('NCM sem oito dígitos, ignorado');
}

function readBarcode(row: RowReader): string | undefined {
  const barcode = row.text('barcode', toCode, MAX_LENGTH.barcode)?.replace(/^'(?=\d)|[.,]0$/g, '');
  if (barcode === undefined || /^(?:0*|sem gtin)$/i.test(barcode)) return undefined;
  return SCIENTIFIC.test(barcode)
    ? row.warn('Código de barras abreviado pela planilha, ignorado')
    : barcode;
}

function readFlag(row: RowReader, field: 'active' | 'featured'): boolean | undefined {
  const word = fold(String(row.cell(field))).replace(/\.$/, '');
  if (word === '') return undefined;
  if (YES.test(word) || NO.test(word)) return YES.test(word);
  return row.warn(`${FIELD_LABELS[field]}: valor que não é sim nem não, ignorado`);
}

function readActive(row: RowReader, { columns, mapping }: Layout): boolean | undefined {
  const flag = readFlag(row, 'active');
  if (flag === undefined) return undefined;
  // Under `Inativo`, a yes turns the answer round; a cell that says `Inativo` means what it says.
  const isReversed =
    meansInactive(columns[mapping.active ?? -1]?.header ?? '') &&
    !STATUS.test(fold(String(row.cell('active'))));
  return isReversed ? !flag : flag;
}

/** The first of the cell's images: an address, or the name of a photo sent with the file. */
function readPhoto(row: RowReader): { imageUrl?: string; photoName?: string } {
  const [image] = row.text('photo', toCode)?.split(/[,;| ] ?(?=https?:\/\/)/i) ?? [];
  if (!image) return {};
  const isAddress = /^[a-z]{2,}:/i.test(image);
  if (image.length > MAX_LENGTH.url) row.reject('photo', 'passa de 2.000 caracteres');
  else if (!isAddress) return { photoName: image };
  else if (/^https?:\/\//i.test(image) && URL.canParse(image)) {
    return { imageUrl: image.replace(/^https?/i, (scheme) => scheme.toLowerCase()) };
  } else row.reject('photo', 'não é um endereço http ou https');
  return {};
}

/** Undefined when the row has faults. A blank cell leaves its field out. */
export function readProduct(
  row: RowReader,
  layout: Layout,
): Pick<ProductRow, 'changes' | 'photoName'> | undefined {
  const reference = readReference(row, layout);
  if (reference === undefined) return undefined;
  const { imageUrl, ...photo } = readPhoto(row);
  const fields: Omit<ProductChanges, 'reference'> = {
    name: row.text('name', toLine, MAX_LENGTH.name),
    description: row.text('description', toParagraphs, MAX_LENGTH.description),
    unit: row.text('unit', toLine, MAX_LENGTH.unit),
    categoryPath: readCategoryPath(row, layout),
    brand: row.text('brand', toLine, MAX_LENGTH.group),
    costCents: readCents(row, 'cost', layout.decimals.cost),
    priceCents: readCents(row, 'price', layout.decimals.price),
    stockOnHand: readStock(row, layout.decimals.stock),
    quantityStep: readMeasure(row, 'step', layout.decimals.step),
    minimumQuantity: readMeasure(row, 'minimum', layout.decimals.minimum),
    coverageSqm: readMeasure(row, 'coverage', layout.decimals.coverage),
    weightKg: readWeight(row, layout),
    quantityPrices: readQuantityPrices(row, layout),
    ncm: readNcm(row),
    barcode: readBarcode(row),
    imageUrl,
    isActive: readActive(row, layout),
    isFeatured: readFlag(row, 'featured'),
  };
  if (row.faults.length > 0) return undefined;
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return { changes: { reference, ...Object.fromEntries(given) }, ...photo };
}
