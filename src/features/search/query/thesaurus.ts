import { onFirstUse } from '#lib/on-first-use.ts';
import { analyse, type Token } from '../analysis/analyse.ts';
import { abbreviations } from '../vocabulary/abbreviations.ts';

export type Phrase = readonly Token[];

/** From the key of a phrase to the phrases it also finds. */
export type Thesaurus = ReadonlyMap<string, readonly Phrase[]>;

export function keyOf(phrase: Phrase): string {
  return phrase.map(({ text, unit }) => text + (unit ?? '')).join(' ');
}

function append<Value>(map: Map<string, Value[]>, key: string, values: readonly Value[]): void {
  map.set(key, [...(map.get(key) ?? []), ...values]);
}

interface Rule {
  typed: readonly string[];
  found: readonly string[];
}

export function thesaurusOf(rules: readonly Rule[]): Thesaurus {
  const thesaurus = new Map<string, Phrase[]>();
  for (const { typed, found } of rules) {
    const phrases = found.map(analyse).filter((phrase) => phrase.length > 0);
    for (const key of typed.map((name) => keyOf(analyse(name)))) {
      append(
        thesaurus,
        key,
        phrases.filter((phrase) => keyOf(phrase) !== key),
      );
    }
  }
  return thesaurus;
}

/** Reads the lines `a = b` and `a, b > c, d` of the vocabulary. */
export function parseRules(text: string): Rule[] {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.map((line) => {
    const [typed = [], found = typed] = line.split(' > ').map((side) => side.split(/, | = /));
    return { typed, found };
  });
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
