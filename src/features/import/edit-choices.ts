import { fold } from '#lib/text.ts';
import { fieldsToOffer, type Field, type Mapping, type NumberField } from './reading/fields.ts';
import { MAX_HEADER_LENGTH } from './reading/find-header.ts';
import { findColumn } from './reading/map-columns.ts';
import type { Choices, Column, DecimalMark } from './reading/price-list.ts';

/** By its header, which still finds it in a sheet with another order; failing that, by position. */
function nameOf({ index, header }: Column, columns: readonly Column[]): string {
  const namesakes = columns.filter((column) => fold(column.header) === fold(header));
  const isUsable = header !== '' && header.length <= MAX_HEADER_LENGTH && namesakes.length === 1;
  return isUsable ? header : String(index + 1);
}

/** `column` is one of `columns`, or undefined to leave the field out. Its former field loses it. */
export function withColumn(
  choices: Choices,
  field: Field,
  column: Column | undefined,
  columns: readonly Column[],
): Choices {
  const name = column ? nameOf(column, columns) : null;
  const others = Object.entries(choices.columns ?? {}).filter(
    ([, taken]) => !taken || !column || findColumn(columns, taken) !== column,
  );
  return {
    ...choices,
    price: field === 'price' || field === 'cost' ? undefined : choices.price,
    columns: { ...Object.fromEntries(others), [field]: name },
  };
}

/** Answers which of some `candidates` holds a field. None of them has a field to lose. */
export function withAnswer(
  choices: Choices,
  field: Field,
  column: Column | undefined,
  candidates: readonly Column[],
): Choices {
  return {
    ...choices,
    columns: { ...choices.columns, [field]: column ? nameOf(column, candidates) : null },
  };
}

/** Settles every field at once, for a file with no header. */
export function withMapping(choices: Choices, mapping: Mapping): Choices {
  const positions = fieldsToOffer(mapping).map((field) => {
    const index = mapping[field];
    return [field, index === undefined ? null : String(index + 1)] as const;
  });
  return { ...choices, price: undefined, columns: Object.fromEntries(positions) };
}

export function withDecimal(choices: Choices, field: NumberField, mark: DecimalMark): Choices {
  const marks = typeof choices.decimal === 'object' ? choices.decimal : {};
  return { ...choices, decimal: { ...marks, [field]: mark } };
}
