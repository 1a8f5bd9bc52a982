import type { Token } from '#features/search/analysis/analyse.ts';
import { cutLexeme, sizeLexeme } from '#features/search/analysis/lexemes.ts';
import { withoutDiminutive } from '#features/search/analysis/stem.ts';
import type { AnsweredWord } from '#features/search/contracts.ts';
import { longFormsOf } from '#features/search/query/thesaurus.ts';
import { isAmong, type Kind } from './word-classes.ts';

/** A shorter word with one letter changed is too often another word. */
const LEAST_TYPO_LETTERS = 6;
/** The article that is not double or special seldom says so. */
const MEANS_PLAIN = /^(?:simples|comum|normal|tradicional|convencional)$/;
const CLOTHING_SIZE = /^[pmg]$/;

/** This word or size of a name is one that search takes for that word of the line. */
export function answersTo({ token: asked, lexemes }: AnsweredWord, named: Token): boolean {
  const { kind, text, written, unit } = named;
  if (kind === 'word') return lexemes.has(text) || lexemes.has(cutLexeme(written));
  const isSameNumber = asked.text === text && (asked.unit === null || unit === null);
  return isSameNumber || lexemes.has(text) || lexemes.has(sizeLexeme(text, unit));
}

/** The same word, in full or abbreviated. */
export function isLiterally(asked: Token, named: Token): boolean {
  return [asked.text, ...longFormsOf(asked.text)].some(
    (form) => form === named.text || longFormsOf(named.text).includes(form),
  );
}

/** Search shows a product for less than it takes to put it in a cart. */
export function isAnswered({ token, part, fit }: AnsweredWord, kind: Kind): boolean {
  if (part === 'filler' && token.kind === 'word' && !CLOTHING_SIZE.test(token.text)) return true;
  if (MEANS_PLAIN.test(token.text)) return true;
  // A socket that gives no colour is white, but such a cement is grey.
  if (fit === 'unsaid') return token.kind === 'word' && isAmong(token, kind.usual);
  if (fit === 'typo') return token.text.length >= LEAST_TYPO_LETTERS;
  return !['prefix', 'category', 'described', 'dropped'].includes(fit);
}

/** An `Enxada com cabo` is no `cabo de enxada`, and a `Tampa caixa d'água` no tank. */
export function isTheThing(
  asked: readonly AnsweredWord[],
  name: readonly Token[],
  kind: Kind,
): boolean {
  const thing = asked.find(({ part }) => part === 'thing');
  const plain = name.filter(({ role }) => role === 'thing' || role === 'trait');
  const isExpected = (head: Token): boolean =>
    isAmong(head, kind.heads) || asked.some((word) => answersTo(word, head));
  return (
    thing !== undefined &&
    plain.some((token) => answersTo(thing, token)) &&
    plain.some((token) => token.role === 'thing' && isExpected(token))
  );
}

/** How much was taken on trust: typos, words that the name only implies, and 3/4 for 25 mm. */
export function guessesIn(
  asked: readonly AnsweredWord[],
  name: readonly Token[],
  kind: Kind,
): number {
  const guessed = asked.filter(({ token, fit, part }) => {
    if (fit === 'implied') return part !== 'filler' && !isAmong(token, kind.usual);
    // A `varal` sounds like a `varão`, and `CAP` may be no `capacete` cut short.
    const isNear = fit === 'truncated' || (fit === 'sameSound' && !withoutDiminutive(token.text));
    if (part === 'thing' && isNear) return true;
    return fit === 'typo' || (fit === 'otherSizeName' && /^\d\d+$/.test(token.text));
  });
  const thing = asked.find(({ part }) => part === 'thing');
  const isTheHead = (token: Token): boolean =>
    token.role === 'thing' &&
    thing !== undefined &&
    (answersTo(thing, token) || isAmong(token, kind.heads));
  return guessed.length + Number(!name.some(isTheHead));
}

/** Each run such as `17 x 27`. */
function dimensionsIn<Item>(items: readonly Item[], tokenOf: (item: Item) => Token): Item[][] {
  const groups: Item[][] = [];
  for (const item of items.filter((each) => tokenOf(each).kind === 'number')) {
    const last = groups.at(-1);
    if (last && tokenOf(item).isDimension) last.push(item);
    else groups.push([item]);
  }
  return groups.filter(({ length }) => length > 1);
}

/** Search finds each number anywhere in a name, so it may take a `9x19x29` for a `9x19x19`. */
export function hasEverySize(asked: readonly AnsweredWord[], name: readonly Token[]): boolean {
  const named = dimensionsIn(name, (token) => token);
  const places = named.length > 0 ? named : [name];
  const holds = (group: readonly AnsweredWord[], sizes: readonly Token[]): boolean => {
    const left = [...sizes];
    return group.every((word) => {
      const at = left.findIndex((size) => answersTo(word, size));
      return at >= 0 && left.splice(at, 1).length > 0;
    });
  };
  return dimensionsIn(asked, ({ token }) => token).every((group) =>
    places.some((sizes) => holds(group, sizes)),
  );
}
