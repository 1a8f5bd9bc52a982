import { FIELD_LABELS, FIELDS, NUMBER_FIELDS, OFFER_FIELDS } from './reading/fields.ts';
import { findColumn } from './reading/map-columns.ts';
import type { Choices } from './reading/price-list.ts';

/**
 * A decimal mark is remembered only as the usual one, which a file's own cells can overrule.
 * Offers are asked for each time.
 */
export type RememberedChoices = Omit<Choices, 'decimal' | 'offers'>;

/** What is said now stands, and takes its columns from whichever fields were remembered there. */
export function withRemembered(
  given: Choices,
  remembered: RememberedChoices,
  header: readonly string[],
): Choices {
  const named = header.map((name) => ({ header: name }));
  const taken = Object.values(given.columns ?? {}).flatMap(
    (wanted) => (wanted && findColumn(named, wanted)) || [],
  );
  const kept = Object.entries(remembered.columns ?? {}).filter(
    ([, wanted]) => !wanted || !taken.some((column) => column === findColumn(named, wanted)),
  );
  const mapsPrice = Boolean(given.columns?.price || given.columns?.cost);
  return {
    price: given.price ?? (mapsPrice ? undefined : remembered.price),
    decimal: given.decimal,
    offers: given.offers,
    usualDecimal: remembered.usualDecimal,
    columns: { ...Object.fromEntries(kept), ...given.columns },
  };
}

export function toRemember({ decimal, offers: _offers, ...choices }: Choices): RememberedChoices {
  const marks =
    typeof decimal === 'string' ? { price: decimal, cost: decimal, stock: decimal } : decimal;
  return { ...choices, usualDecimal: { ...choices.usualDecimal, ...marks } };
}

const PRICE_KINDS = { sale: 'o preço é o de venda', cost: 'o preço é o de custo' };
const MARKS = { ',': 'vírgula', '.': 'ponto' };

/** One phrase for each choice, for the shopkeeper. */
export function describeChoices({ price, usualDecimal, columns }: RememberedChoices): string[] {
  const mappings = FIELDS.flatMap((field) => {
    const column = columns?.[field];
    if (column === undefined) return [];
    return column === null
      ? `sem ${FIELD_LABELS[field]}`
      : `${FIELD_LABELS[field]} na coluna "${column}"`;
  });
  const marks = NUMBER_FIELDS.flatMap((field) => {
    const mark = usualDecimal?.[field];
    return mark ? `${FIELD_LABELS[field]} com ${MARKS[mark]} decimal` : [];
  });
  return [...mappings, ...(price ? [PRICE_KINDS[price]] : []), ...marks];
}

/** The phrases for those remembered choices that nothing `given` replaces. */
export function describeRemembered(
  given: Choices,
  remembered: RememberedChoices,
  header: readonly string[],
): string[] {
  const inForce = describeChoices(toRemember(withRemembered(given, remembered, header)));
  const saidNow = describeChoices(toRemember(given));
  const idle = given.offers ? [] : OFFER_FIELDS.map((field) => FIELD_LABELS[field]);
  return inForce.filter(
    (phrase) => !saidNow.includes(phrase) && !idle.some((label) => phrase.includes(label)),
  );
}
