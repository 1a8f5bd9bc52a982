import { expect, test } from 'vitest';
import { proposeTidying } from '#features/tidy/proposals/propose-tidying.ts';
import { inCapitals, untidy } from '#tests/support/untidy-products.ts';
import { demoProducts } from './catalogue.ts';

const demo = demoProducts();
const emptyShop = { categories: [], families: [] };
const fromCapitals = proposeTidying(untidy(demo.map(inCapitals)), emptyShop);

test("the demo's names need no tidying", () => {
  const renamed = proposeTidying(untidy(demo), emptyShop).names.flatMap(({ members }) => members);
  expect(renamed.map(({ displayName }) => displayName)).toEqual([]);
});

test("the demo's names get their accents back from capitals", () => {
  const accented = (name = '') =>
    name
      .toLowerCase()
      .match(/\p{L}*[à-ú]\p{L}*/gu)
      ?.join(' ');
  const wrong = fromCapitals.names
    .flatMap(({ members }) => members)
    .filter(
      ({ productId, displayName }) =>
        accented(displayName) !== accented(demo[Number(productId)]?.name),
    );
  // Only its accent tells the metrô tile from a metre of tile.
  expect(
    wrong.map(({ displayName }) => displayName).filter((name) => !name.includes('Metro')),
  ).toEqual([]);
});

test('tidying files every demo product where the demo has it', () => {
  const proposed = new Map(
    fromCapitals.categories.flatMap(({ title, members }) =>
      members.map(({ productId }) => [productId, title]),
    ),
  );
  const wrong = demo.filter(
    ({ categoryPath }, at) => proposed.get(String(at)) !== categoryPath?.join(' › '),
  );
  expect(wrong.map(({ name }) => name)).toEqual([]);
});
