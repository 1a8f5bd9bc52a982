import { analyse, type Token } from '../analysis/analyse.ts';
import { stem } from '../analysis/stem.ts';
import { neighboursOf, type Lexicon } from './lexicon.ts';
import { MOST_TOKENS, type Query } from './parse-query.ts';
import { trade } from './trade-words.ts';

const LEAST_PART_LETTERS = 3;
const LINKS = ['', 'de', 'da', 'do', 'd'];

function partsOf({ text, written }: Token, lexicon: Lexicon): string | null {
  const near = [lexicon.words, trade().words].flatMap((words) => neighboursOf(text, words));
  if (near.some(({ word, distance }) => distance <= 1 || word.startsWith(written))) return null;
  const known = new Set(near.map(({ word }) => word));
  const isWord = (part: string): boolean =>
    part.length >= LEAST_PART_LETTERS && known.has(stem(part));

  for (let at = written.length - LEAST_PART_LETTERS; at >= LEAST_PART_LETTERS; at--) {
    const [start, rest] = [written.slice(0, at), written.slice(at)];
    const link = LINKS.find((each) => rest.startsWith(each) && isWord(rest.slice(each.length)));
    if (link !== undefined && isWord(start)) return `${start} ${rest.slice(link.length)}`;
  }
  return null;
}

/** `caixadagua` is no word, nor nearly one, so it is read as `caixa agua`. */
export function withWordsApart(query: Query, lexicon: Lexicon): Query {
  const tokens = query.tokens.flatMap((token) => {
    const parts = token.kind === 'word' && partsOf(token, lexicon);
    return parts ? analyse(parts) : token;
  });
  return { ...query, tokens: tokens.slice(0, MOST_TOKENS) };
}
