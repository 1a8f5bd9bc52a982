import { onFirstUse } from '#lib/on-first-use.ts';
import { fold } from '#lib/text.ts';
import { analyse, type Token } from '../analysis/analyse.ts';
import { categoryLexeme } from '../analysis/lexemes.ts';
import { withoutDiminutive } from '../analysis/stem.ts';
import { optionalWords } from '../vocabulary/grammar.ts';
import { synonymRules } from '../vocabulary/synonyms.ts';
import { joined, neighboursOf, type Lexicon } from './lexicon.ts';
import { numberReadings } from './number-readings.ts';
import { phraseReading, points, type Reading } from './reading.ts';
import { keyOf, longFormsOf, parseRules, thesaurusOf, type Phrase } from './thesaurus.ts';
import { wordReadings } from './word-readings.ts';

/** As long as a product's name can be, so that a pasted name finds its product. */
const MOST_CHARACTERS = 500;
const MOST_TOKENS = 12;
export const MOST_WORDS_IN_A_NAME = 5;
const LEAST_JOINED_LETTERS = 5;

export interface Query {
  /** The whole text, folded. */
  text: string;
  tokens: Token[];
}

/** A word or number of the query, and every way in which a product can have it. */
export interface Term {
  token: Token;
  readings: Reading[];
  isRequired: boolean;
}

const tradeSynonyms = onFirstUse(() => thesaurusOf(synonymRules.flatMap(parseRules)));

/** Takes any text at all. */
export function parseQuery(typed: string): Query {
  const kept = typed.trim().slice(0, MOST_CHARACTERS).replaceAll('\0', ' ').toWellFormed();
  return { text: fold(kept), tokens: analyse(kept).slice(0, MOST_TOKENS) };
}

/** The phrase, and the same with its first word written in full: `cx de luz`, `caixinha de luz`. */
function keysOf([first, ...rest]: Phrase): string[] {
  if (!first) return [];
  const forms = [
    first.text,
    ...longFormsOf(first.text),
    withoutDiminutive(first.text) ?? [],
  ].flat();
  return forms.map((text) => keyOf([{ ...first, text }, ...rest]));
}

function synonymReadings(phrase: Phrase, lexicon: Lexicon): Reading[] {
  const earned = phrase.length > 1 ? points.sameThing : points.synonym;
  return keysOf(phrase)
    .flatMap((key) => [...(tradeSynonyms().get(key) ?? []), ...(lexicon.synonyms.get(key) ?? [])])
    .map((found) => phraseReading(found, earned));
}

/** `agua raz` finds `aguarrás`. */
function joinedReadings([first, second, third]: Phrase, lexicon: Lexicon): Reading[] {
  const word = third ? '' : joined(first, second);
  if (word.length < LEAST_JOINED_LETTERS) return [];
  const same = neighboursOf(word, lexicon).filter(({ distance }) => distance === 0);
  return [{ points: points.sameThing, lexemes: same.map((other) => other.word) }];
}

/** `tinta de piso` finds what the shop files under that name, whatever each product is called. */
function categoryReading(phrase: Phrase, lexicon: Lexicon): Reading {
  const ids = lexicon.categories.get(keyOf(phrase)) ?? [];
  return { points: points.category, lexemes: ids.map(categoryLexeme) };
}

/** For each token, what it means together with its neighbours: each of them gets the reading. */
function sharedReadings(tokens: Phrase, lexicon: Lexicon): Reading[][] {
  const shared = tokens.map((): Reading[] => []);
  for (let start = 0; start < tokens.length; start++) {
    const last = Math.min(tokens.length, start + MOST_WORDS_IN_A_NAME);
    for (let end = start + 1; end <= last; end++) {
      const phrase = tokens.slice(start, end);
      const readings = [...synonymReadings(phrase, lexicon), ...joinedReadings(phrase, lexicon)];
      if (phrase.length > 1) readings.push(categoryReading(phrase, lexicon));
      for (const list of shared.slice(start, end)) list.push(...readings.filter(isUsable));
    }
  }
  return shared;
}

function isUsable({ lexemes }: Reading): boolean {
  return lexemes.length > 0;
}

function isOptional({ kind, text, role }: Token): boolean {
  return kind === 'word' && (optionalWords.has(text) || (text.length === 1 && role !== 'thing'));
}

export function termsOf({ tokens }: Query, lexicon: Lexicon): Term[] {
  const shared = sharedReadings(tokens, lexicon);
  const hasOnlyOptional = tokens.every((token) => isOptional(token) || token.kind === 'number');

  return tokens.map((token, index) => {
    const others = shared[index] ?? [];
    const setting = {
      lexicon,
      isLast: index === tokens.length - 1,
      hasSynonyms: others.length > 0,
    };
    const own = token.kind === 'word' ? wordReadings(token, setting) : numberReadings(token);
    return {
      token,
      readings: [...own.filter(isUsable), ...others],
      isRequired: hasOnlyOptional || !isOptional(token),
    };
  });
}
