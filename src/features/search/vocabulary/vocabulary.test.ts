import { expect, test } from 'vitest';
import { analyse } from '../analysis/analyse.ts';
import { stem } from '../analysis/stem.ts';
import { MOST_WORDS_IN_A_NAME } from '../query/parse-query.ts';
import { thesaurusOf } from '../query/thesaurus.ts';
import { brands } from './brands.ts';
import { impliedWords } from './implied-words.ts';
import { fillerWords, mildWords, opposites, packages, vagueThings } from './lesser-words.ts';
import { synonymRules } from './synonyms.ts';
import { unusualKinds, usualKinds } from './usual-kinds.ts';

test('every rule can be typed and finds something', () => {
  const rules = thesaurusOf([...synonymRules, impliedWords, usualKinds, unusualKinds].join('\n'));
  const broken = [...rules].filter(
    ([key, meanings]) =>
      key === '' ||
      key.split(' ').length > MOST_WORDS_IN_A_NAME ||
      meanings.length === 0 ||
      meanings.some(({ name }) => /[>~=]/.test(name) || analyse(name).length === 0),
  );
  expect(broken).toEqual([]);
});

test('listed words are written as the analyser reads them', () => {
  const lists = [brands, fillerWords, mildWords, vagueThings, ...opposites];
  const words = [...lists, ...Object.values(packages)].flatMap((list) => [...list]);
  expect(words.filter((word) => stem(word) !== word)).toEqual([]);
});
