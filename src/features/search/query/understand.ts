import { onFirstUse } from '#lib/on-first-use.ts';
import { specialKinds, unusualKinds, usualKinds } from '../vocabulary/usual-kinds.ts';
import type { Lexicon } from './lexicon.ts';
import type { Query } from './parse-query.ts';
import { patternOf, type Pattern } from './reading.ts';
import { termsOf, type Term } from './terms.ts';
import { phraseOf, thesaurusOf, type Thesaurus } from './thesaurus.ts';

/** Everything that a search looks for in a product's document. */
export interface Understanding {
  text: string;
  terms: Term[];
  /** What the counter hands over to whoever does not say which kind. */
  usual: Pattern[];
  /** Kinds that whoever wants one asks for by name, and this query does not. */
  unusual: Pattern[];
}

const kinds = onFirstUse(() => ({
  usual: thesaurusOf(usualKinds),
  unusual: thesaurusOf(unusualKinds),
  special: specialKinds.trim().split(/,\s+/),
}));

/** Of the thing with its next word (`caixa d'água`), or else of the thing alone. */
function kindsOf(terms: readonly Term[], table: Thesaurus): string[] {
  const at = terms.findIndex(({ part }) => part === 'thing');
  const things = terms[at]?.forms.map(({ word }) => word) ?? [];
  const keys = [...things.map((word) => `${word} ${terms[at + 1]?.token.text}`), ...things];
  const meanings = keys.map((key) => table.get(key)).find(Boolean) ?? [];
  return meanings.map(({ name }) => name);
}

export function understand(query: Query, lexicon: Lexicon): Understanding {
  const terms = termsOf(query, lexicon);
  const { usual, unusual, special } = kinds();
  const asked = new Set(
    terms.flatMap(({ readings }) =>
      readings
        .filter(({ fit }) => fit !== 'implied' && fit !== 'related' && fit !== 'otherSizeName')
        .flatMap(({ lexemes, rest = [] }) => [lexemes, ...rest.map((more) => more.lexemes)])
        .flat(),
    ),
  );
  return {
    text: query.text,
    terms,
    usual: kindsOf(terms, usual).map((name) => patternOf(phraseOf(name))),
    unusual: [...kindsOf(terms, unusual), ...special]
      .map(phraseOf)
      .filter((phrase) => !phrase.every(({ text }) => asked.has(text)))
      .map(patternOf),
  };
}

/** The same, with each list of lexemes replaced by what `keep` makes of it. */
function sifted(
  { text, terms, usual, unusual }: Understanding,
  keep: (lexemes: readonly string[]) => readonly string[],
): Understanding {
  const sift = <Each extends Pattern>(patterns: readonly Each[]): Each[] =>
    patterns
      .map((pattern) => ({
        ...pattern,
        lexemes: pattern.isPrefix ? pattern.lexemes : keep(pattern.lexemes),
        rest: pattern.rest?.map((more) => ({ ...more, lexemes: keep(more.lexemes) })) ?? [],
      }))
      .filter(
        ({ lexemes, rest }) =>
          lexemes.length > 0 && rest.every((more) => more.operator === '&!' || more.lexemes[0]),
      );
  return {
    text,
    terms: terms.map((term) => ({
      ...term,
      readings: sift(term.readings),
      rivals: term.rivals && keep(term.rivals),
    })),
    usual: sift(usual),
    unusual: sift(unusual),
  };
}

const isWord = (lexeme: string): boolean => /^[a-z]/.test(lexeme);

export function wordsLookedFor(understanding: Understanding): string[] {
  const words: string[] = [];
  sifted(understanding, (lexemes) => {
    words.push(...lexemes.filter(isWord));
    return lexemes;
  });
  return words;
}

/** Without the words that no product has, so that a wide vocabulary costs a search nothing. */
export function within(understanding: Understanding, sold: ReadonlySet<string>): Understanding {
  return sifted(understanding, (lexemes) => lexemes.filter((one) => !isWord(one) || sold.has(one)));
}
