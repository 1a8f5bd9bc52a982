import { piecesOf, type Piece } from '#features/catalog/traits/name-pieces.ts';
import { plainText } from '#features/catalog/traits/traits-of.ts';
import { classWords } from '#features/search/vocabulary/grammar.ts';
import { countedWords, paintShades, paintTraits, sizeWords } from '../../vocabulary/options.ts';
import { wordsIn } from '../../vocabulary/word-lists.ts';
import { knownMakers } from '../brands/known-makers.ts';
import { folded, stemOf } from '../words.ts';

/** A stretch of a name. A family's members differ in their sizes and colours, and in nothing else. */
export interface Stretch {
  kind: 'size' | 'colour' | 'code' | 'word';
  /** A measure spelled one way; anything else as it is written. */
  text: string;
  start: number;
  end: number;
}

const stemsIn = (list: string): ReadonlySet<string> => new Set(wordsIn(list).map(stemOf));
const sizes = stemsIn(sizeWords);
const counted = stemsIn(countedWords);
const shades = stemsIn(paintShades);
const traits = stemsIn(paintTraits);

const BEFORE_A_KIND =
  /^(nbr|tipo|pn|ca|sdr|schedule|categoria|aisi|astm|modelo|perfil|serie|ref|cod|level)$/;
const CONTENTS = /\d ?(ml|l|kg|gr?)\b/i;
/** A supplier's code, which changes with the size: `(8037)`, `(6618/9201)`, `(MM015)`, `395/2`. */
const CODE =
  /\((?:[A-Z]{0,4}\d{3,}[A-Z]{0,3}\/?){1,6}\)|(?<= )[A-Z]{0,3}\d{3,4}\/\d\d?[A-Z]?(?= \p{Lu}\p{Ll}|$)/gu;
const MOST_WORDS_IN_A_SHADE = 3;

interface Goods {
  isPaint: boolean;
  /** Paint, thinner, glue and the like. */
  isChemical: boolean;
  /** Words that are no part of a shade. */
  lineWords: ReadonlySet<string>;
}

function kindOf(
  { kind, text }: Piece,
  previous: string,
  { isPaint, isCanned }: { isPaint: boolean; isCanned: boolean },
): Stretch['kind'] {
  // What starts a name is the thing itself, even if it is a colour.
  if (previous === '') return 'word';
  if (kind === 'colour') return kind;
  // A can's size is its contents: the other numbers of `Diluente 454 18L` say which product it is.
  if (isCanned && /^\p{Lu}?\d{2,}$/u.test(text)) return 'word';
  if (kind === 'voltage') return 'size';
  if (kind === 'size') {
    // A 45° elbow is no size of a 90° one, nor is model 1190 of model 1140.
    const isKind =
      /[°º]|graus/i.test(text) ||
      /^[1-9]\d{3,}$/.test(text) ||
      BEFORE_A_KIND.test(previous) ||
      classWords.has(previous);
    return isKind ? 'word' : 'size';
  }
  if (BEFORE_A_KIND.test(previous)) return 'word';
  if (sizes.has(stemOf(text)) || /^([NMGCR]\d{1,4}(X\d+)?|P\d{2,4}|\d+(UF|K|D|GB|PCS))$/.test(text))
    return 'size';
  return isPaint && shades.has(stemOf(text)) ? 'colour' : 'word';
}

/** `Verde Folha` is one shade, and `2 Módulos` one size. */
function continues(last: Stretch, { kind, text }: Stretch, { isPaint, lineWords }: Goods): boolean {
  if (last.kind === 'size')
    return (
      kind === 'word' &&
      /^[\d,]+$/.test(last.text) &&
      (counted.has(stemOf(text)) ||
        (/\p{Ll}[aeiou]s$/u.test(text) && !knownMakers.has(folded(text))))
    );
  if (last.kind !== 'colour' || last.text.split(' ').length >= MOST_WORDS_IN_A_SHADE) return false;
  if (kind === 'colour' || /^(claro|escuro|medio)$/.test(stemOf(text))) return true;
  return (
    isPaint &&
    kind === 'word' &&
    /^\p{Lu}\p{Ll}+$/u.test(text) &&
    !traits.has(stemOf(text)) &&
    !lineWords.has(stemOf(text)) &&
    !knownMakers.has(folded(text))
  );
}

export function stretchesOf(title: string, goods: Goods): Stretch[] {
  const { isPaint } = goods;
  const isCanned = goods.isChemical && CONTENTS.test(title);
  const codes = Array.from(title.matchAll(CODE), ({ 0: text, index }): Stretch => ({
    kind: 'code',
    text,
    start: index,
    end: index + text.length,
  }));
  const rest = title.replace(CODE, (code) => ' '.repeat(code.length));
  const stretches: Stretch[] = [];

  for (const piece of piecesOf(rest)) {
    const last = stretches.at(-1);
    const start = rest.indexOf(piece.text, last?.end);
    // A piece that is not in the name as it is written stays, as a word that takes no room.
    const place =
      start < 0
        ? { start: last?.end ?? 0, end: last?.end ?? 0 }
        : { start, end: start + piece.text.length };
    const isPartOfWord =
      start < 0 || (piece.kind === 'size' && /\p{L}-$/u.test(rest.slice(0, start)));
    const kind = isPartOfWord
      ? 'word'
      : kindOf(piece, folded(last?.text ?? ''), { isPaint, isCanned });
    const stretch = { kind, text: plainText(piece), ...place };
    if (last && rest.slice(last.end, start) === ' ' && continues(last, stretch, goods)) {
      last.text += ` ${stretch.text}`;
      last.end = stretch.end;
    } else stretches.push(stretch);
  }
  return [...stretches, ...codes].sort((first, second) => first.start - second.start);
}
