import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { goodsDrawings } from '#features/catalog/drawings/goods.ts';
import { productIllustration } from '#features/catalog/illustrations.ts';
import { demoProducts } from './catalogue.ts';

const namesByPath = Map.groupBy(
  demoProducts().map((product) => product.name ?? ''),
  (name) => productIllustration(name, null).replace(/(?<=ilustracoes\/[^/]+)\/.*/, '.svg'),
);

test('draws every demo product from its name alone', () => {
  expect(namesByPath.get('/ilustracoes/produto.svg')).toBeUndefined();
  expect([...namesByPath.keys()].filter((path) => !existsSync(`public${path}`))).toEqual([]);
});

test('shows every drawing of goods on some demo product', () => {
  const paths = Object.keys(goodsDrawings).map((drawing) => `/ilustracoes/${drawing}.svg`);
  expect(paths.filter((path) => !namesByPath.has(path))).toEqual([]);
});
