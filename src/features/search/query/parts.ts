import type { Token } from '../analysis/analyse.ts';
import { brands } from '../vocabulary/brands.ts';
import {
  fillerWords,
  mildWords,
  packages,
  thingsByMaterial,
  trailingFillers,
  vagueThings,
} from '../vocabulary/lesser-words.ts';
import { longFormsOf, type Phrase } from './thesaurus.ts';
import { trade } from './trade-words.ts';
import { isColour, isMaterial } from './unsaid-traits.ts';

/**
 * What a word does in a query. In `quero chave de fenda imantada 1/4 tramontina`: filler, thing,
 * kind (without which `chave` says nothing), trait, size, and minor.
 */
export type Part = 'thing' | 'kind' | 'size' | 'trait' | 'minor' | 'filler';

/** Cans that say a size: in `galão de esmalte` the thing is the second word. */
const SIZED_PACKAGES = new Set(['galao', 'latao', 'quarto', 'quartinho', 'latinha']);

const inFull = ({ text }: Token): string[] => [text, ...longFormsOf(text)];
const goodsOf = (word: string): ReadonlySet<string> | undefined =>
  Object.hasOwn(packages, word) ? packages[word] : undefined;

function isPackage(token: Token | undefined, next: Token | undefined): boolean {
  if (!token || !next) return false;
  return inFull(token).some((word) => inFull(next).some((goods) => goodsOf(word)?.has(goods)));
}

function isFiller(token: Token, at: number, tokens: Phrase): boolean {
  const [next, afterNext] = tokens.slice(at + 1);
  if (token.kind === 'word') {
    return fillerWords.has(token.text) || (token.text.length === 1 && at > 0);
  }
  // How much is wanted says nothing of the product: `10 sacos de cimento`, `50 m de fio`.
  const isCounted = isPackage(next, afterNext) || fillerWords.has(next?.text ?? '');
  const isFirst = tokens.slice(0, at).every(({ text }) => fillerWords.has(text));
  return isFirst && next?.kind === 'word' && (isCounted || token.unit === 'm');
}

function isMinor({ text }: Token): boolean {
  return isColour(text) || isMaterial(text) || brands.has(text) || mildWords.has(text);
}

/** A material can be the thing (`ferro 3/8`), and so can a brand that stands for one (`makita`). */
function canLead(token: Token, next: Token | undefined): boolean {
  const { text } = token;
  if (isPackage(token, next)) return false;
  if (SIZED_PACKAGES.has(text)) return next?.kind !== 'word' || next.text === 'agua';
  return !isMinor(token) || isMaterial(text) || (brands.has(text) && trade().synonyms.has(text));
}

export function partsOf(tokens: Phrase): Part[] {
  const fillers = new Set(tokens.filter(isFiller));
  const allWords = tokens.filter(({ kind }) => kind === 'word');
  const words = allWords.filter((word) => !fillers.has(word));
  const after = (token: Token): Token | undefined => tokens[tokens.indexOf(token) + 1];
  const thing = words.find((word) => canLead(word, after(word))) ?? words[0] ?? allWords[0];
  const thingAt = thing ? tokens.indexOf(thing) : -1;
  const isAmong = (things: ReadonlySet<string>): boolean =>
    thing !== undefined && inFull(thing).some((word) => things.has(word));

  return tokens.map((token, at) => {
    if (token === thing) return 'thing';
    if (fillers.has(token) || trailingFillers.has(token.text)) return 'filler';
    if (token.kind === 'number') return 'size';
    if (at < thingAt && isPackage(token, after(token))) return 'filler';
    if (at > thingAt && isMaterial(token.text) && isAmong(thingsByMaterial)) {
      return at === thingAt + 1 ? 'kind' : 'trait';
    }
    if (isMinor(token)) return 'minor';
    return isAmong(vagueThings) && at === thingAt + 1 ? 'kind' : 'trait';
  });
}
