import { onFirstUse } from '#lib/on-first-use.ts';
import { analyse, type Token } from '../analysis/analyse.ts';
import { abbreviations } from '../vocabulary/abbreviations.ts';

export type Phrase = readonly Token[];

interface Meaning {
  /** Analysed only when a search needs it. */
  name: string;
  /** It may do instead, but it is not the same thing. */
  isLoose: boolean;
}

/** From the key of a phrase to what it also finds. */
export type Thesaurus = ReadonlyMap<string, readonly Meaning[]>;

const phrases = new Map<string, Phrase>();

/** A name of the built-in vocabulary, analysed once. */
export function phraseOf(name: string): Phrase {
  const phrase = phrases.get(name) ?? analyse(name);
  phrases.set(name, phrase);
  return phrase;
}

export function keyOf(phrase: Phrase): string {
  return phrase.map(({ text, unit }) => text + (unit ?? '')).join(' ');
}

function append<Value>(map: Map<string, Value[]>, key: string, values: readonly Value[]): void {
  map.set(key, [...(map.get(key) ?? []), ...values]);
}

/** Reads the lines `a = b`, `a, b > c, d`, `a ~ b` and `a > b ~ c` of the vocabulary. */
export function thesaurusOf(rules: string): Thesaurus {
  const namesIn = (side: string): string[] =>
    side
      .trim()
      .split(/, | = /)
      .filter(Boolean);
  const thesaurus = new Map<string, Meaning[]>();
  for (const line of rules.split('\n')) {
    const [strict = '', loose = ''] = line.split(' ~ ');
    const [typed = '', found = typed] = strict.split(' > ');
    const isMutual = typed.includes(' = ');
    const same = isMutual || found !== typed ? namesIn(found) : [];
    for (const name of namesIn(typed)) {
      append(thesaurus, keyOf(analyse(name)), [
        ...same.filter((other) => other !== name).map((other) => ({ name: other, isLoose: false })),
        ...namesIn(loose).map((other) => ({ name: other, isLoose: true })),
      ]);
    }
  }
  return thesaurus;
}

const forms = onFirstUse(() => {
  const shortForms = new Map<string, string[]>();
  const longForms = new Map<string, string[]>();
  for (const entry of abbreviations.split(/[;\n]/)) {
    const [long, ...shorts] = analyse(entry).map(({ text }) => text);
    if (long === undefined) continue;
    append(shortForms, long, shorts);
    for (const short of shorts) append(longForms, short, [long]);
  }
  return { shortForms, longForms };
});

export function shortFormsOf(word: string): readonly string[] {
  return forms().shortForms.get(word) ?? [];
}

export function longFormsOf(word: string): readonly string[] {
  return forms().longForms.get(word) ?? [];
}

/** The words that have a short form. */
export function shortenedWords(): string[] {
  return [...forms().shortForms.keys()];
}
