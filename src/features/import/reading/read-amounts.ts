import { formatMoney, MAX_PRICE_CENTS } from '#lib/money.ts';
import { formatQuantity, MAX_QUANTITY } from '#lib/quantity.ts';
import { FIELD_LABELS, type MoneyField, type NumberField, type Tier } from './fields.ts';
import { isAmbiguous, parseNumber, repeatsMark, scale } from './numbers.ts';
import type { DecimalMark } from './price-list.ts';
import type { RowReader } from './row-reader.ts';

function readNumber(row: RowReader, field: NumberField, mark?: DecimalMark): number | undefined {
  const cell = row.cell(field);
  if (cell === '') return undefined;
  if (repeatsMark(cell, mark)) return row.reject(field, 'tem mais de um separador decimal');
  return (
    parseNumber(cell, mark) ??
    row.reject(
      field,
      isAmbiguous(cell)
        ? 'tem duas leituras, pois a coluna mistura vírgula e ponto'
        : 'não é um número',
    )
  );
}

/** Null for zero, which is how an ERP says that there is none. */
export function readCents(
  row: RowReader,
  field: MoneyField,
  mark?: DecimalMark,
): number | null | undefined {
  const reais = readNumber(row, field, mark);
  if (reais === undefined) return undefined;
  if (reais < 0) return row.reject(field, 'é negativo');
  if (reais >= 1_000_000 && /^\d{8}$/.test(String(row.cell(field)))) {
    return row.reject(field, 'parece um NCM, como se as colunas estivessem deslocadas');
  }
  const { units: cents, isExact } = scale(reais, 100);
  if (cents > MAX_PRICE_CENTS) return row.reject(field, `passa de ${formatMoney(MAX_PRICE_CENTS)}`);
  if (!isExact) row.warn('Valor com frações de centavo, arredondado');
  // What a price of zero does depends on the stored cost, so the preview tells it.
  if (cents === 0 && field === 'cost') row.warn('Custo zero, lido como sem custo');
  return cents === 0 ? null : cents;
}

/** An ERP goes below zero when a sale is entered before its purchase: there is none to sell. */
export function readStock(row: RowReader, mark?: DecimalMark): number | undefined {
  const stock = readNumber(row, 'stock', mark);
  if (stock === undefined) return undefined;
  if (stock > MAX_QUANTITY) return row.reject('stock', `passa de ${formatQuantity(MAX_QUANTITY)}`);
  if (stock < 0) row.warn('Estoque negativo, lido como zero');
  const { units: thousandths, isExact } = scale(Math.max(stock, 0), 1000);
  if (!isExact) row.warn('Estoque com mais de três casas decimais, arredondado');
  return thousandths / 1000;
}

/** `4 kg` under "Rendimento" is a consumption, not an area. */
const NOT_AN_AREA = /[a-z](?<!m)|m(?![2²])/i;

/** Null for zero. These columns often hold prose, which must not cost a product its new price. */
export function readMeasure(
  row: RowReader,
  field: 'step' | 'minimum' | 'coverage' | Tier['quantity'],
  mark?: DecimalMark,
): number | null | undefined {
  const cell = row.cell(field);
  if (cell === '') return undefined;
  const value = parseNumber(cell, mark) ?? -1;
  const { units: thousandths, isExact } = scale(value, 1000);
  const isOtherMeasure = field === 'coverage' && NOT_AN_AREA.test(String(cell));
  if (value < 0 || value > MAX_QUANTITY || !isExact || isOtherMeasure) {
    return row.warn(
      `${FIELD_LABELS[field]}: valor que não é uma medida de até três decimais, ignorado`,
    );
  }
  return thousandths / 1000 || null;
}
