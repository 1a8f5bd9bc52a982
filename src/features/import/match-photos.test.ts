import { expect, test } from 'vitest';
import { matchPhotos, referencesNamedBy } from './match-photos.ts';

const owners = (...references: string[]) => references.map((reference) => ({ reference }));

test('a photo finds its product in any letter case, and where a file name cannot hold a slash', () => {
  const names = ['8011.JPG', 'ab.12.webp', 'tubo_3-4.Png'];
  const references = ['8011', 'AB.12', 'TUBO-3/4', '9000'];
  expect(referencesNamedBy(names, references)).toEqual(references.slice(0, 3));
  expect(
    matchPhotos(names, owners(...references)).matched.map((photo) => photo.references),
  ).toEqual([['8011'], ['AB.12'], ['TUBO-3/4']]);
});

test("the file's image column comes before the reference, and may share a photo", () => {
  const listed = ['1', '2'].map((reference) => ({ reference, photoName: 'images\\Joelho.jpeg' }));
  expect(matchPhotos(['1.jpg', 'joelho.jpg'], [...listed, ...owners('1')])).toEqual({
    matched: [{ name: 'joelho.jpg', references: ['1', '2'] }],
    unmatched: [{ name: '1.jpg', reason: 'O produto já recebe outra foto.' }],
  });
});

test('a name that fits no product, or two, is not guessed at', () => {
  expect(matchPhotos(['7.jpg', 'Ab.jpg'], owners('007', 'AB', 'ab')).unmatched).toEqual([
    { name: '7.jpg', reason: 'Nenhum produto tem esta referência.' },
    { name: 'Ab.jpg', reason: 'Pode ser de mais de um produto: AB, ab.' },
  ]);
});
