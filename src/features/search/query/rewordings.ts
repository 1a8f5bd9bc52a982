import { soundOf } from '../analysis/spelling.ts';
import { MOST_TOKENS, parseQuery, type Query } from './parse-query.ts';
import { keyOf, type Phrase } from './thesaurus.ts';

/** Each is a search of its own. One group of ten names fits, with a few to spare for a chain. */
const MOST_WORDINGS = 12;

interface Name {
  query: Query;
  key: string;
}

/** One of the owner's groups of synonyms. */
export type Group = readonly Name[];

export function groupOf(names: readonly string[]): Group {
  return names.map(parseQuery).map((query) => ({ query, key: nameKey(query.tokens) }));
}

/** The same for every spelling of a name. */
function nameKey(phrase: Phrase): string {
  return phrase
    .map((token) => (token.kind === 'word' ? soundOf(token.text) : keyOf([token])))
    .join(' ');
}

/** `key` is the query's own. */
function replacing(query: Query, key: string, name: Name, group: Group): Query[] {
  const found = name.key ? ` ${key} `.indexOf(` ${name.key} `) : -1;
  if (found < 0) return [];
  const others = group.filter((other) => other !== name).map((other) => other.query);
  if (name.key === key) return others;
  const at = key.slice(0, found).split(' ').length - 1;
  return others.map(({ tokens }) => ({
    ...query,
    tokens: query.tokens.toSpliced(at, name.query.tokens.length, ...tokens).slice(0, MOST_TOKENS),
  }));
}

/**
 * The query, then the same with the owner's other names for what it says. Each is searched as if it
 * had been typed, so a synonym finds whatever its target finds, another synonym's products included.
 */
export function rewordingsOf(query: Query, groups: readonly Group[]): Query[] {
  const found = new Map([[nameKey(query.tokens), { query, unused: groups }]]);
  // A map's iterator also visits what is added on the way.
  for (const [said, { query: wording, unused }] of found) {
    for (const group of unused) {
      for (const other of group.flatMap((name) => replacing(wording, said, name, group))) {
        const key = nameKey(other.tokens);
        if (found.has(key) || found.size >= MOST_WORDINGS) continue;
        found.set(key, { query: other, unused: unused.filter((each) => each !== group) });
      }
    }
  }
  return [...found.values()].map((each) => each.query);
}
