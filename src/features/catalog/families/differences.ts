import type { Shade } from '#features/search/vocabulary/colours.ts';
import { fold } from '#lib/text.ts';
import { piecesOf, type Piece } from '../traits/name-pieces.ts';
import { plainText } from '../traits/traits-of.ts';

/** What one name says that the others of its family may not. */
export interface Difference {
  sizes: string[];
  voltage: string;
  colour: string;
  shade: Shade | null;
  words: string;
}

const NAMES_A_NUMBER = /^(pn|dn|grao|gr|n|no|numero|tam|tamanho|classe|ca|ip|aro|ref)$/;
/** They mean nothing without the word that follows. */
const LEADS_ON = /^(com|sem|para|de|em|tipo|c|s|p)$/;
const LEADS_TO_A_LETTER = /^(curva|classe|tipo|tamanho|tam)$/;

const BARE_NUMBER = /^[\d,]+$/;
/** A thread, `M8x40`, or a grit, `P400`. */
const CODED_SIZE = /^[mp]\d/i;

const stemOf = (word: string): string => fold(word).slice(0, 3);

/** The stems of the plurals that follow a number, as in `2 Teclas`. */
function countedIn(pieces: readonly Piece[]): string[] {
  return pieces
    .filter(
      ({ text }, at) => /^\p{L}{3,}s$/iu.test(text) && BARE_NUMBER.test(pieces[at - 1]?.text ?? ''),
    )
    .map(({ text }) => stemOf(text));
}

/** `80` says less than `Grão 80`, and `1` less than `1 Tecla`. */
function withNamedNumbers(pieces: readonly Piece[], counted: ReadonlySet<string>): Piece[] {
  const named: Piece[] = [];
  for (const piece of pieces) {
    const last = named.at(-1)?.text ?? '';
    const text = plainText(piece);
    const followsItsName = BARE_NUMBER.test(text) && NAMES_A_NUMBER.test(fold(last));
    if (followsItsName || (BARE_NUMBER.test(last) && counted.has(stemOf(text))))
      named.splice(-1, 1, { kind: 'size', text: `${last} ${text}` });
    else named.push(CODED_SIZE.test(text) ? { kind: 'size', text } : { ...piece, text });
  }
  return named;
}

/** Among `Preto`, `Branco` and `Natural`, the word that no list of colours has is one too. */
function withUnknownColours(found: readonly Difference[]): Difference[] {
  const coloured = found.filter(({ colour }) => colour);
  if (coloured.length === 0 || coloured.some(({ words }) => words)) return [...found];
  return found.map((own) => ({ ...own, colour: own.colour || own.words, words: '' }));
}

function differenceOf(pieces: readonly Piece[], isShared: (word: string) => boolean): Difference {
  const found = { size: [], voltage: [], colour: [], word: [] } as Record<Piece['kind'], string[]>;
  let kept: Piece | null = null;
  for (const [at, piece] of pieces.entries()) {
    const before = pieces[at - 1]?.text ?? '';
    const isLedTo: boolean = kept?.kind === 'word' && LEADS_ON.test(fold(before));
    if (piece.kind === 'word' && isShared(piece.text) && !isLedTo) {
      kept = null;
      continue;
    }
    // A word after a colour names its shade, as in `Azul França`.
    const isShade: boolean =
      piece.kind === 'word' && kept?.kind === 'colour' && !LEADS_ON.test(fold(piece.text));
    const isLetter = !kept && piece.kind === 'word' && LEADS_TO_A_LETTER.test(fold(before));
    if (!isShade) kept = piece;
    found[isShade ? 'colour' : piece.kind].push(isLetter ? `${before} ${piece.text}` : piece.text);
  }
  return {
    sizes: found.size,
    voltage: found.voltage.join(' '),
    colour: found.colour.join(' '),
    shade: pieces.find((piece) => piece.kind === 'colour')?.shade ?? null,
    words: found.word.join(' '),
  };
}

/** For each name, its traits and the words that some other name lacks. */
export function differencesAmong(names: readonly string[]): Difference[] {
  const read = names.map(piecesOf);
  const counted = new Set(read.flatMap(countedIn));
  const all = read.map((pieces) => withNamedNumbers(pieces, counted));
  const counts = new Map<string, number>();
  for (const pieces of all) {
    for (const word of new Set(pieces.map(({ text }) => fold(text))))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const isShared = (word: string): boolean => counts.get(fold(word)) === names.length;
  return withUnknownColours(all.map((pieces) => differenceOf(pieces, isShared)));
}
