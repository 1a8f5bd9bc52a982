import { expect, test } from 'vitest';
import { addFiles } from './sort-files.ts';

const files = (...names: string[]) => names.map((name) => ({ name, type: '' }));

test('files dropped together are sorted into the list, the photos and the rest', () => {
  const current = { list: undefined, photos: files('1.jpg'), ignored: [] };
  expect(
    addFiles(current, files('Thumbs.db', 'LISTA.XLS', '1.jpg', '2.WEBP', 'outra.csv')),
  ).toEqual({
    list: { name: 'LISTA.XLS', type: '' },
    photos: files('1.jpg', '2.WEBP'),
    ignored: ['Thumbs.db', 'outra.csv'],
  });
});
