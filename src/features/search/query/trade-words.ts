import { onFirstUse } from '#lib/on-first-use.ts';
import { soundOf } from '../analysis/spelling.ts';
import { synonymRules } from '../vocabulary/synonyms.ts';
import { byEnds } from './lexicon.ts';
import { shortenedWords, thesaurusOf } from './thesaurus.ts';

/** The built-in synonyms, and their words: a typo is corrected to `cano` where no name has it. */
export const trade = onFirstUse(() => {
  const synonyms = thesaurusOf(synonymRules.join('\n'));
  const keys = [...synonyms.keys()].map((key) => key.split(' '));
  const words = new Set([...keys.flat().filter((word) => !/\d/.test(word)), ...shortenedWords()]);
  return {
    synonyms,
    /** The keys of the phrases and of their beginnings. */
    starts: new Set(keys.flatMap((key) => key.map((_, at) => key.slice(0, at + 1).join(' ')))),
    words: byEnds([...words].map((word) => ({ word, sound: soundOf(word) }))),
  };
});
