import { fold } from '#lib/text.ts';
import { headerKey } from './column-names.ts';
import { FIELDS, OFFER_FIELDS, type Mapping } from './fields.ts';
import { mapByContent } from './map-by-content.ts';
import { mapByHeader } from './map-by-header.ts';
import type { Choices, Question } from './price-list.ts';
import { describeColumn, type Table } from './table.ts';

export interface MappedTable extends Table {
  mapping: Mapping;
  /** Must be answered before the mapping is used. */
  question?: Question;
}

/** `wanted` is a header, a position from 1 or a spreadsheet letter. */
export function findColumn<Named extends { header: string }>(
  columns: readonly Named[],
  wanted: string,
): Named | undefined {
  const name = fold(wanted);
  const key = headerKey(wanted);
  const position = /^[a-z]$/.test(name) ? name.charCodeAt(0) - 96 : Number(name);
  return (
    columns.find(({ header }) => fold(header) === name) ??
    columns.find(({ header }) => key !== '' && headerKey(header) === key) ??
    columns[position - 1]
  );
}

function withLonePriceAs(kind: Choices['price'], mapping: Mapping): Mapping {
  const { price, cost, ...others } = mapping;
  const lone = price ?? cost;
  if (!kind || lone === undefined || (price !== undefined && cost !== undefined)) return mapping;
  return { ...others, [kind === 'sale' ? 'price' : 'cost']: lone };
}

/** The owner's choices come first, then the header, or the content where there is none. */
export function mapColumns(table: Table, choices: Choices): MappedTable {
  const columns = table.columns.map(describeColumn);
  const unwanted = choices.offers ? [] : OFFER_FIELDS;
  const settled = new Set([
    ...unwanted,
    ...FIELDS.filter((field) => choices.columns?.[field] !== undefined),
  ]);
  const chosen: Mapping = {};
  for (const field of settled) {
    const wanted = choices.columns?.[field];
    if (wanted == null || unwanted.includes(field)) continue;
    const column = findColumn(table.columns, wanted);
    if (!column) {
      return {
        ...table,
        mapping: chosen,
        question: { kind: 'unknown-column', field, wanted, candidates: columns },
      };
    }
    chosen[field] = column.index;
  }

  if (table.header) {
    const { mapping, doubt: raised } = mapByHeader(table.columns, chosen, settled);
    // To say what the lone price column holds is to say that there is no other.
    const isAnswered =
      choices.price && raised?.field === 'price' && 'cost' in mapping && !('price' in mapping);
    const doubt = isAnswered ? undefined : raised;
    return {
      ...table,
      mapping: withLonePriceAs(choices.price, mapping),
      question: doubt && {
        kind: 'column',
        field: doubt.field,
        candidates: doubt.candidates.map(describeColumn),
      },
    };
  }

  const { mapping: proposal, isSure } = mapByContent(table.columns, chosen);
  for (const field of settled) if (!(field in chosen)) delete proposal[field];
  const mapping = withLonePriceAs(choices.price, proposal);
  const isSettled = isSure && mapping.reference !== undefined;
  return {
    ...table,
    mapping,
    question: isSettled ? undefined : { kind: 'mapping', proposal: mapping, columns },
  };
}
