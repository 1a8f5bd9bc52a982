import { PAINT, shades, type Shade } from '#features/search/vocabulary/colours.ts';
import { fold } from '#lib/text.ts';
import { MEASURE } from './measures.ts';

/** A stretch of a product's name, as it was written. */
export type Piece =
  | { kind: 'size' | 'voltage' | 'word'; text: string }
  | { kind: 'colour'; text: string; shade: Shade };

const MAINS = '(?:110|115|120|127|220|230|240|380)';
const VOLTAGE = String.raw`(?:${MAINS} ?v? ?/ ?)?(?:${MAINS}|12|24) ?v(?:olts?)?|bivolt`;
const WORD = String.raw`[\p{L}\d]+(?:['’+-]\p{L}+)*`;
const PIECE = new RegExp(String.raw`(?:(${VOLTAGE})|(${MEASURE}))(?![\p{L}\d])|${WORD}`, 'giu');

const shadeBySpelling = new Map(
  shades.flatMap((shade) => shade.spellings.map((spelling) => [spelling, shade] as const)),
);
const firstWords = new Set([...shadeBySpelling.keys()].map((spelling) => spelling.split(' ')[0]));
const MOST_WORDS_IN_A_SHADE = 3;
/** `Tinta para concreto` says what it paints. */
const BEFORE_A_MATERIAL = new Set(['de', 'em', 'para', 'p', 'e', 'sobre']);

/** An import reads every name, and most words have no accent to remove. */
const quickFold = (word: string): string => (/^\w+$/.test(word) ? word.toLowerCase() : fold(word));

function split(name: string): Piece[] {
  // ERPs star an approximate measure, and Bling labels each option: `Cor:Azul;Tamanho:G`.
  const plain = name.replace(/\*|\b(cor|tamanho|voltagem|medida):/gi, '').replace(/[”″]|''/g, '"');
  return Array.from(plain.matchAll(PIECE), ([text, voltage, size]) => {
    if (voltage) return { kind: 'voltage', text };
    return { kind: size ? 'size' : 'word', text };
  });
}

/** The longest shade that these words start with, and how many of them it takes. */
function shadeAt(words: readonly string[], isPaint: boolean): [Shade, number] | undefined {
  for (let length = words.length; length > 0; length--) {
    const shade = shadeBySpelling.get(words.slice(0, length).join(' '));
    if (shade && (isPaint || !shade.isOnlyOfPaint)) return [shade, length];
  }
  return undefined;
}

/** A name in order, without its punctuation. */
export function piecesOf(name: string): Piece[] {
  const pieces = split(name);
  const words = pieces.map(({ kind, text }) => (kind === 'word' ? quickFold(text) : ''));
  const isPaint = PAINT.test(words[0] ?? '');

  for (let at = 0; at < words.length; at++) {
    if (!firstWords.has(words[at])) continue;
    const isMaterial = BEFORE_A_MATERIAL.has(words[at - 1] ?? '');
    const found = shadeAt(words.slice(at, at + MOST_WORDS_IN_A_SHADE), isPaint && !isMaterial);
    if (!found) continue;
    const [shade, length] = found;
    const text = pieces.slice(at, at + length).map((piece) => piece.text);
    pieces.splice(at, length, { kind: 'colour', text: text.join(' '), shade });
    words.splice(at, length, '');
  }
  return pieces;
}
