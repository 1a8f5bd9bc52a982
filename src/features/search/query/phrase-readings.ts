import { categoryLexeme } from '../analysis/lexemes.ts';
import { joined, neighboursOf, type Lexicon } from './lexicon.ts';
import { MOST_WORDS_IN_A_NAME } from './parse-query.ts';
import { patternOf, weakerOf, type Reading } from './reading.ts';
import { keyOf, phraseOf, type Phrase } from './thesaurus.ts';
import { trade } from './trade-words.ts';
import type { Form } from './word-forms.ts';

const LEAST_JOINED_LETTERS = 5;

/** The phrases one word longer that some synonym starts with. */
function extended(keys: readonly Form[], forms: readonly Form[]): Form[] {
  return keys
    .flatMap((key) =>
      forms.map(({ word, fit }) => ({
        word: `${key.word} ${word}`.trim(),
        fit: weakerOf(key.fit, fit),
      })),
    )
    .filter(({ word }) => trade().starts.has(word));
}

function synonymReadings({ word, fit }: Form): Reading[] {
  return (trade().synonyms.get(word) ?? []).map(({ name, isLoose }) => ({
    ...patternOf(phraseOf(name)),
    fit: weakerOf(fit, isLoose ? 'related' : 'sameThing'),
  }));
}

/** `agua raz` finds `aguarrás`. */
function joinedReadings([first, second, third]: Phrase, lexicon: Lexicon): Reading[] {
  const word = third ? '' : joined(first, second);
  if (word.length < LEAST_JOINED_LETTERS) return [];
  // `t de tomada`, joined, sounds like its own second word.
  const same = neighboursOf(word, lexicon.words).filter(
    (other) => other.distance === 0 && other.word !== first?.text && other.word !== second?.text,
  );
  return [
    { fit: 'sameThing', lexemes: same.map((other) => other.word) },
    ...synonymReadings({ word, fit: 'sameThing' }),
  ];
}

/** `tinta de piso` finds what the shop files under that name, whatever each product is called. */
function categoryReading(phrase: Phrase, lexicon: Lexicon): Reading {
  const ids = lexicon.categories.get(keyOf(phrase)) ?? [];
  return { fit: 'category', lexemes: ids.map(categoryLexeme) };
}

/** For each token, what it means alone or with its neighbours: each of them gets the reading. */
export function phraseReadings(
  tokens: Phrase,
  forms: readonly (readonly Form[])[],
  lexicon: Lexicon,
): Reading[][] {
  const shared = tokens.map((): Reading[] => []);
  for (let start = 0; start < tokens.length; start++) {
    const last = Math.min(tokens.length, start + MOST_WORDS_IN_A_NAME);
    let keys: Form[] = [{ word: '', fit: 'exact' }];
    for (let end = start + 1; end <= last; end++) {
      const phrase = tokens.slice(start, end);
      keys = extended(keys, forms[end - 1] ?? []);
      const readings = [...keys.flatMap(synonymReadings), ...joinedReadings(phrase, lexicon)];
      if (phrase.length > 1) readings.push(categoryReading(phrase, lexicon));
      for (const list of shared.slice(start, end)) list.push(...readings);
    }
  }
  return shared;
}
