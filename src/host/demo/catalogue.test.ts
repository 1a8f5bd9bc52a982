import { expect, test } from 'vitest';
import { fold } from '#lib/text.ts';
import { demoProducts } from './catalogue.ts';
import { featuredNames } from './featured.ts';

const products = demoProducts();
const distinct = (values: unknown[]) => new Set(values).size;
const shareOf = (matches: (stock: number) => boolean) =>
  products.filter((product) => matches(product.stockOnHand ?? NaN)).length / products.length;

test('holds over 5,000 products, the same every time', () => {
  expect(products.length).toBeGreaterThan(5000);
  expect(demoProducts()).toEqual(products);
});

test('repeats no name and no reference', () => {
  expect(distinct(products.map((product) => fold(product.name ?? '')))).toBe(products.length);
  expect(distinct(products.map((product) => product.reference))).toBe(products.length);
});

test('describes, classifies and costs every product', () => {
  for (const product of products) {
    expect(product.reference).toMatch(/^DM\d+$/);
    expect(product.name).not.toMatch(/[{}|*]| {2}/);
    expect(product.description).toMatch(/\.$/);
    expect(product.ncm).toMatch(/^\d{8}$/);
    expect(product.categoryPath).toHaveLength(2);
    expect(product.costCents).toSatisfy(Number.isInteger);
    expect(product.costCents).toBeGreaterThanOrEqual(10);
    expect(product.costCents).toBeLessThan(300_000);
  }
});

test('puts each of the eight brands on a shelf of its goods, and in their names', () => {
  const branded = Map.groupBy(
    products.filter((product) => product.brand),
    (product) => product.brand,
  );
  expect(new Set(branded.keys())).toEqual(
    new Set(['Amanco', 'Durax', 'Max', 'Tenace', 'Ilumi', 'Cascola', '3M', 'Herc']),
  );
  for (const [brand, goods] of branded) {
    expect(goods.length).toBeGreaterThan(20);
    expect(goods.filter((product) => !product.name?.endsWith(` ${brand}`))).toEqual([]);
  }
});

test('fixes the price of commodities only, always above cost', () => {
  const fixed = products.filter((product) => product.priceCents);
  expect(fixed.map((product) => product.name)).toContain('Cimento CP II-F-32 50kg');
  expect(fixed.length).toBeLessThan(products.length / 20);
  for (const { priceCents, costCents } of fixed) {
    expect(priceCents).toBeGreaterThan((costCents ?? NaN) * 1.1);
  }
});

test('sells cable by the metre, nails by the kilo, sand by the cubic metre and tiles by the box', () => {
  const unitOf = (start: string) => products.find(({ name }) => name?.startsWith(start))?.unit;
  const goods = ['Cabo Flexível 2,5mm²', 'Prego 17x27', 'Areia Média', 'Piso Cerâmico'];
  expect(goods.map(unitOf)).toEqual(['m', 'kg', 'm³', 'cx']);
});

test('features only products that exist and are well stocked', () => {
  const stocked = products.filter(
    (product) => product.isFeatured && Number(product.stockOnHand) >= 10,
  );
  expect(new Set(stocked.map((product) => product.name))).toEqual(featuredNames);
});

test('leaves a few products low in stock and fewer sold out', () => {
  expect(shareOf((stock) => stock > 0 && stock < 10)).toBeCloseTo(0.03, 2);
  expect(shareOf((stock) => stock === 0)).toBeCloseTo(0.01, 2);
});
