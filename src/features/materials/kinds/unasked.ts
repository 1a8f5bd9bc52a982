import { analyse, type Token } from '#features/search/analysis/analyse.ts';
import type { AnsweredWord, Candidate } from '#features/search/contracts.ts';
import { withoutPackaging } from '../packaging.ts';
import {
  answersTo,
  guessesIn,
  hasEverySize,
  isAnswered,
  isLiterally,
  isTheThing,
} from './answers.ts';
import { anyGoods, isAmong, isAThing, kindOf, spellingOf, type Kind } from './word-classes.ts';
import { makersIn, withoutMakers } from './without-makers.ts';

/** What a product's name says that a line did not ask for. */
export interface Unasked {
  /** It is the thing, in the size asked for. */
  isNamed: boolean;
  /** It is a kind of the thing that is asked for by name. */
  isAnotherKind: boolean;
  /** It may be right, but not for the shop to decide. */
  needsALook: boolean;
  /** Words that tell it from its like. */
  words: ReadonlySet<string>;
  sizes: readonly Token[];
  /** The line names only the thing, and nothing in this name marks it as the usual one. */
  isUnmarked: boolean;
  guesses: number;
  /** How many finishes and grades it names besides the usual. */
  minorCount: number;
  /** How many of the line's words it has only by a synonym. */
  synonymCount: number;
}

type Weight = 'idle' | 'minor' | 'telling' | 'colour' | 'special' | 'unknown';

const REDUCING = new Set(['reducao']);
const WHITE = new Set(['branco']);
const ADJECTIVE = /(?:[ai]do|ico|vel|al|ar|ivo|oso|nte|rio)$/;
/** Norms, makers' codes and the shop's own marks. */
const CODES =
  /\bnbr[ -]?\d+|\bref\b\.? ?\d+|#\S+|\b[12] ?[ao°] linha|\b\d{3,}\/\d+[a-z]?\b(?! ?v)|\[[\d/ ]{4,}\]/g;

const CABLE_NORMS = /classe \d ou \d|\b1 condutor\b/g;
/** The plate and the pins that every socket and switch has. */
const USUAL_PLATE = /(?<=^(?:tom|inter).*)(?:4"? ?x ?2\b"?|2p ?\+ ?t\b)/g;

function weightOf(token: Token, kind: Kind): Weight {
  const any = anyGoods();
  const exactly = (words: ReadonlySet<string>): boolean => words.has(token.text);
  if (isAmong(token, kind.minor)) return 'minor';
  if (isAmong(token, kind.usual)) return 'idle';
  if (isAmong(token, kind.special)) return 'special';
  if (token.kind === 'number' || isAmong(token, kind.telling)) return 'telling';
  if (exactly(any.idle)) return 'idle';
  if (isAmong(token, any.special)) return 'special';
  if (kind.isByColour && isAmong(token, any.paintColours)) return 'colour';
  if (isAmong(token, any.colours))
    return isAmong(token, WHITE) && kind.usual.isDisjointFrom(any.colours) ? 'idle' : 'minor';
  if (isAmong(token, any.telling)) return 'telling';
  if (isAmong(token, any.minor)) return 'minor';
  return isAmong(token, any.idle) ? 'idle' : 'unknown';
}

/** `tinta` finds sprays, and paints named only by their colour, but asks for neither. */
function isAsked(token: Token, asked: readonly AnsweredWord[], kind: Kind): boolean {
  const isAChoice =
    isAmong(token, kind.special) || (kind.isByColour && isAmong(token, anyGoods().paintColours));
  const isMeant = (word: AnsweredWord): boolean =>
    word.part !== 'thing' || isLiterally(word.token, token) || !isAChoice;
  // Whoever asks for a `tê 100x50` has asked for a reducing one.
  const reduces = asked.some(
    ({ token: size }, at) => size.isDimension && size.text !== asked[at - 1]?.token.text,
  );
  if (reduces && isAmong(token, REDUCING)) return true;
  return asked.some((word) => answersTo(word, token) && isMeant(word));
}

/** Each word and size of the name that the line did not ask for. */
function weighed(name: readonly Token[], asked: readonly AnsweredWord[], kind: Kind) {
  const said = name.filter((token) => isAsked(token, asked, kind));
  const hasColour = said.some((token) => isAmong(token, anyGoods().paintColours));
  const firstSize = name.findIndex((t) => t.kind === 'number' && (t.unit ?? said.includes(t)));
  const lastSaid = name.findLastIndex((token) => said.includes(token));
  const hasTail = firstSize >= 0 && (hasColour || !kind.isByColour);

  return name.flatMap((token, at): [Token, Weight][] => {
    if (token.role === 'absent') {
      const isWanted = asked.some((word) => word.token.role !== 'absent' && answersTo(word, token));
      const isMissed = isWanted || (!said.includes(token) && isAmong(token, kind.needs));
      return isMissed ? [[token, 'special']] : [];
    }
    if (token.text === 'sem' || said.includes(token)) return [];
    const weight = weightOf(token, kind);
    // A word we do not know, after the size and all that was asked for, is a maker or a product line.
    const opensAnAside = token.role === 'aside' && name[at - 1]?.role !== 'aside';
    const isTail = hasTail && at > Math.max(firstSize, lastSaid) && !opensAnAside;
    return [[token, weight === 'unknown' && isTail ? 'minor' : weight]];
  });
}

/** Search shows a Sika to whoever asks for `vedacit`, who may want no other. */
function isOfAnotherMaker(name: string, asked: readonly AnsweredWord[]): boolean {
  const wanted = makersIn(asked.map(({ written }) => written).join(' '));
  const named = makersIn(name);
  return wanted.size > 0 && named.size > 0 && wanted.isDisjointFrom(named);
}

export function unaskedIn(product: Candidate): Unasked {
  const { words: asked } = product;
  const plain = withoutPackaging(product.name);
  const whole = analyse(plain);
  const name = analyse(
    withoutMakers(plain, product.brand)
      .replace(CODES, ' ')
      .replace(USUAL_PLATE, ' ')
      .replace(CABLE_NORMS, ' '),
  );
  const thing = asked.find(({ part }) => part === 'thing');
  const kind = kindOf([thing?.token, name.find(({ role }) => role === 'thing')]);

  const unasked = weighed(name, asked, kind);
  const those = (...weights: Weight[]): Token[] =>
    unasked.flatMap(([token, weight]) => (weights.includes(weight) ? token : []));
  const telling = those('telling', 'colour', 'unknown');
  const words = telling.filter((token) => token.kind === 'word');
  const required = asked.filter(({ part }) => part !== 'filler');
  const wordsAsked = required.filter(({ token }) => token.kind === 'word');
  // Beside a size a colour is a detail, but it may be all that parts two things of one name.
  const openColours = those('minor').filter(
    (t) => required.length === 1 && isAmong(t, anyGoods().colours),
  );
  const guesses = Math.min(guessesIn(asked, whole, kind), guessesIn(asked, name, kind));
  const synonyms = wordsAsked.filter(({ token }) => !whole.some((t) => isLiterally(token, t)));
  const isThinlyAsked = required.length === 1 || guesses > 0 || words.some((t) => t === name[0]);
  // `Porta cadeado` is no door.
  const isCompound =
    wordsAsked.length === 1 &&
    those('unknown').some(
      (token) =>
        token === name[1] &&
        token.role === 'trait' &&
        (isAThing(token) || !ADJECTIVE.test(token.text)),
    );

  return {
    isNamed:
      guesses < 2 &&
      asked.every((word) => isAnswered(word, kind)) &&
      (isTheThing(asked, whole, kind) || isTheThing(asked, name, kind)) &&
      hasEverySize(asked, analyse(product.name)),
    isAnotherKind: those('special').length > 0,
    needsALook:
      those('colour').length > 0 ||
      isCompound ||
      (isThinlyAsked && words.length > 0) ||
      isOfAnotherMaker(plain, asked) ||
      (required.length === 1 && guesses + synonyms.length > 0 && telling.length > 0),
    words: new Set([...words, ...openColours].map(spellingOf)),
    sizes: telling.filter((token) => token.kind === 'number'),
    isUnmarked: required.length === 1 && !unasked.some(([token]) => isAmong(token, kind.usual)),
    guesses,
    // White comes before the other colours even where it is not the usual one.
    minorCount:
      those('minor').length +
      those('minor').filter((t) => isAmong(t, anyGoods().colours) && !isAmong(t, WHITE)).length,
    synonymCount: synonyms.length,
  };
}
