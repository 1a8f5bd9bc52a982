import { onFirstUse } from '#lib/on-first-use.ts';
import { PLAINLY, weights } from '../analysis/lexemes.ts';
import { stem } from '../analysis/stem.ts';
import { colourWords } from '../vocabulary/colours.ts';
import { impliedWords } from '../vocabulary/implied-words.ts';
import { opposites } from '../vocabulary/lesser-words.ts';
import { materialFamilies } from '../vocabulary/materials.ts';
import { patternOf, wordSpellings, type Condition, type Reading } from './reading.ts';
import { phraseOf, thesaurusOf } from './thesaurus.ts';

const split = (words = ''): string[] => words.split(' ').filter(Boolean);

const colours = new Set([...colourWords].map(stem));
const families = materialFamilies.map(({ general, members, signs }) => ({
  general: split(general),
  members: split(members),
  signs: split(signs),
}));
const materials = new Set(families.flatMap(({ general, members }) => [...general, ...members]));
const implied = onFirstUse(() => thesaurusOf(impliedWords));

export const isColour = (word: string): boolean => colours.has(word);
export const isMaterial = (word: string): boolean => materials.has(word);

function otherMaterials(word: string): string[] {
  const fitting = families.flatMap(({ general, members, signs }) => {
    if (general.includes(word)) return [...general, ...members, ...signs];
    return members.includes(word) ? [word, ...general, ...signs] : [];
  });
  const all = [...materials, ...families.flatMap(({ signs }) => signs)];
  return all.filter((other) => !fitting.includes(other));
}

/** The words by which a name says another colour, material or the opposite. Null: there are none. */
export function rivalsOf(word: string): string[] | null {
  if (isMaterial(word)) return otherMaterials(word).flatMap(wordSpellings);
  const choices = [colours, ...opposites].find((words) => words.has(word));
  return choices ? [...choices].filter((other) => other !== word).flatMap(wordSpellings) : null;
}

/** What a product comes with (`com bucha de latão`) is not what it is made of. */
export function lacking(rivals: readonly string[]): Condition {
  return { operator: '&!', lexemes: rivals, weights: PLAINLY };
}

/** The products of which the word goes without saying, unless their name says otherwise. */
export function impliedReadings(word: string): Reading[] {
  return (implied().get(word) ?? []).map(({ name }) => {
    const { lexemes, rest = [] } = patternOf(phraseOf(name));
    const denial: Condition = {
      operator: '&!',
      lexemes: wordSpellings(word),
      weights: weights.absent,
    };
    const conditions = [...rest, denial, lacking(rivalsOf(word) ?? [])];
    return { fit: 'implied', lexemes, weights: PLAINLY, rest: conditions };
  });
}
