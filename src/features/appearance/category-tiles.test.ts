import { expect, test } from 'vitest';
import { slugify } from '#lib/text.ts';
import { categoryTilesOf } from './category-tiles.ts';

function category(name: string, productCount: number, parentId: string | null = null) {
  return { id: name, name, slug: slugify(name), productCount, parentId };
}

test('the home page takes the ten largest categories that have products, in order', () => {
  const all = Array.from({ length: 12 }, (_, count) => category(`Setor ${count}`, count));
  const { topLevel, home } = categoryTilesOf([...all, category('Lixas', 9, 'Setor 11')]);
  expect(topLevel).toHaveLength(12);
  expect(home.map(({ productCount }) => productCount)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
});

test('a shop with few categories shows subcategories too, and no drawing twice', () => {
  const { home } = categoryTilesOf([
    category('Linha Casa', 90),
    category('Vazia', 0),
    category('Tintas', 50, 'Linha Casa'),
    category('Complementos', 20, 'Linha Casa'),
    category('Lixas', 15, 'Linha Casa'),
    category('Lixa de Ferro', 5, 'Linha Casa'),
  ]);
  expect(home.map(({ href, drawing }) => [href, drawing])).toEqual([
    ['/categoria/linha-casa', '/ilustracoes/categoria-pintura.svg'],
    ['/categoria/linha-casa?subcategoria=lixas', '/ilustracoes/lixa.svg'],
  ]);
});

test('the home page does not open on the odds and ends', () => {
  const { home } = categoryTilesOf(
    ['Diversos', 'Elétrico', 'Pintura'].map((name) => category(name, 5)),
  );
  expect(home.map(({ name }) => name)).toEqual(['Elétrico', 'Pintura', 'Diversos']);
});
