import type { Shade } from '#features/search/vocabulary/colours.ts';
import { plainMeasure, unitOf } from './measures.ts';
import { piecesOf, type Piece } from './name-pieces.ts';

/** What tells a product from the others of its family. */
export interface Traits {
  /** Every measure and bare number of the name, each spelled one way: `2,5mm²`, `25mm x 3/4"`. */
  sizes: string[];
  /** The first one named, as it was written. */
  colour: string | null;
  shade: Shade | null;
  /** `127V`, `127/220V` or `Bivolt`. */
  voltage: string | null;
  /** The words that are left, as they were written. */
  rest: string;
}

/** A piece as a shopper is shown it. */
export function plainText({ kind, text }: Piece): string {
  if (kind === 'size') return plainMeasure(text);
  if (kind !== 'voltage') return text;
  const volts = text.match(/\d+/g);
  return volts ? `${volts.join('/')}V` : 'Bivolt';
}

export function traitsOf(name: string): Traits {
  const pieces = piecesOf(name);
  const textsOf = (kind: Piece['kind']): string[] =>
    pieces.filter((piece) => piece.kind === kind).map(plainText);
  const coloured = pieces.find((piece) => piece.kind === 'colour');
  return {
    sizes: textsOf('size'),
    colour: coloured?.text ?? null,
    shade: coloured?.shade ?? null,
    voltage: textsOf('voltage')[0] ?? null,
    rest: textsOf('word').join(' '),
  };
}

const LONGEST_SIZE = 20;

/** Whoever wants 25mm wants the `25mm x 3/4"` adapter too. A bare number may be a model's. */
function filterable(size: string): string[] {
  const parts = size.split(' x ');
  if (parts.every(unitOf)) return parts;
  return size.includes('x') ? [size] : [];
}

/** What lists are filtered by, stored with each product. */
export interface FilterTraits {
  sizes: string[];
  colour: string | null;
}

export function filterTraitsOf(name: string): FilterTraits {
  const { sizes, voltage, shade } = traitsOf(name);
  const all = [...sizes.flatMap(filterable), ...(voltage ? [voltage] : [])];
  return {
    sizes: [...new Set(all)].filter((size) => size.length <= LONGEST_SIZE),
    colour: shade?.colour ?? null,
  };
}
