import { offerEndFor } from '#features/pricing/offer.ts';
import type { MappedTable } from './map-columns.ts';
import type { Choices, FileChanges, Layout } from './price-list.ts';
import { readCents } from './read-amounts.ts';
import type { RowReader } from './row-reader.ts';
import type { Cell } from './sheet.ts';

type Offer = Pick<FileChanges, 'offerPriceCents' | 'offerEndsAt'>;

const YEAR_FIRST = /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?:[T ]|$)/;
const DAY_FIRST = /^(?<day>\d\d?)[-/.](?<month>\d\d?)[-/.](?<year>\d{4}|\d\d)(?:,? |$)/;
/** How an ERP writes that there is no date. */
const NO_DAY = /^[-0/.: ]*$/;

/** `2026-12-25`, from that or from `25/12/2026`, with or without a time. Null when it is no day. */
export function parseDay(cell: Cell): string | null {
  const text = String(cell).trim();
  const {
    year = '',
    month = '',
    day = '',
  } = (YEAR_FIRST.exec(text) ?? DAY_FIRST.exec(text))?.groups ?? {};
  const iso = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const isReal = !Number.isNaN(Date.parse(iso)) && new Date(iso).toISOString().startsWith(iso);
  return isReal && iso < '2100' ? iso : null;
}

/** One `12/31/2026` shows that the file's `01/02/2027` may well be the second of January. */
function putsMonthFirst({ columns, mapping }: MappedTable): boolean {
  return [mapping.offerFirstDay, mapping.offerLastDay]
    .flatMap((index) => columns[index ?? -1]?.cells ?? [])
    .some((cell) => Number(DAY_FIRST.exec(String(cell))?.groups?.month) > 12);
}

/**
 * A blank price leaves the stored offer alone, and a zero ends it. An offer that could not run as
 * the file means it is left out, and the rest of its row stands.
 */
export function offerReader(
  table: MappedTable,
  { offers }: Choices,
  { decimals }: Layout,
): (row: RowReader) => Offer | undefined {
  if (!offers) return () => undefined;
  const isMonthFirst = putsMonthFirst(table);
  const dayIn = (cell: Cell): string | null | undefined => {
    if (NO_DAY.test(String(cell))) return undefined;
    return isMonthFirst && DAY_FIRST.test(String(cell)) ? null : parseDay(cell);
  };

  return (row) => {
    const offerPriceCents = readCents(row, 'offerPrice', decimals.offerPrice);
    if (offerPriceCents === undefined) return undefined;
    if (offerPriceCents === null) return { offerPriceCents, offerEndsAt: null };

    const [firstDay = offers.today, lastDay = offers.lastDay] = [
      dayIn(row.cell('offerFirstDay')),
      dayIn(row.cell('offerLastDay')),
    ];
    if (firstDay === null || lastDay === null)
      return row.warn('Oferta com data que não está como dia/mês/ano, ignorada');
    if (lastDay === undefined) return row.warn('Oferta sem último dia, ignorada');
    if (lastDay < offers.today) return row.warn('Oferta que já terminou, ignorada');
    if (firstDay > offers.today) return row.warn('Oferta que ainda não começou, ignorada');
    return { offerPriceCents, offerEndsAt: offerEndFor(lastDay) };
  };
}
