import { sql } from 'drizzle-orm';
import { afterAll, expect, test } from 'vitest';
import { refreshSearchIndex } from '#features/search/server/search-index.ts';
import { searchProducts } from '#features/catalog/server/search-products.ts';
import { matchList } from '#features/materials/server/match-list.ts';
import { connectToNeon } from '#server/database/neon.ts';
import { openCatalog } from '#tests/support/catalog-database.ts';
import { startNeonProxy } from '#tests/support/neon-proxy.ts';

const names = {
  elbow: 'JOELHO SOLD 90 25MM',
  pipe: 'Tubo Soldável 25 mm',
  threaded: 'Tubo Roscável 3/4"',
  sewer: 'Tubo Esgoto 40mm',
  pipe50: 'Tubo Soldável 50 mm',
  half: 'Niple 1/2"',
  mixed: 'Niple 1.1/2"',
  cable: 'Cabo Flexível 2,50mm²',
  cable25: 'Cabo Flexível 25mm²',
  shower: 'Chuveiro Elétrico Quatro Estações 220V',
  arm: 'Braço para Chuveiro',
  lime: 'Cal de Pintura Branca 8kg',
  gutter: 'Calha 3m',
  mortar1: 'Argamassa AC-I 20kg',
  mortar3: 'Argamassa AC-III 20kg',
  tape: 'Fita Veda Rosca 18x10',
  solvent: 'Aguarrás 900ml',
  breaker: 'DIJUNTOR 20A',
  lamp: 'Lâmpada LED 9W',
  lamp12: 'LAMPADA LED 12W',
  door: 'Porta Lisa 800 x 2100 mm',
  nut: 'Porca Zincada',
  tile: 'Telha Fibrocimento',
  cement: 'Cimento CP II 50kg',
  other: 'Max Cola',
};
const products = [
  ...Object.values(names).map((name, index) => ({ reference: `Z${index}Z`, name })),
  {
    reference: '220',
    name: 'Trena',
    barcode: '7891234567895',
    brand: 'Max',
    categoryPath: ['Ferramentas'],
  },
  { reference: 'Y1Y', name: 'Areia Média', unit: 'm³' },
  { reference: 'Y2Y', name: 'Epóxi Cinza', categoryPath: ['Pintura', 'Tinta de Piso'] },
].map((product) => ({ ...product, priceCents: 1000 }));

const [postgres, embedded] = await Promise.all([
  openCatalog(products),
  openCatalog(products, 'embedded'),
]);
const proxy = await startNeonProxy(postgres.url);
const neon = connectToNeon(postgres.url, proxy.address);
afterAll(async () => {
  await neon.close();
  await proxy.stop();
  await Promise.all([postgres.close(), embedded.close()]);
});

async function found(text: string, db = postgres.db) {
  const { items } = await searchProducts(db, text, {}, { page: 1, pageSize: 50 });
  return items.map(({ name }) => name);
}

const rules: [string, string, string[]][] = [
  ['ignores accents and case', 'LÂMPADAS', [names.lamp12, names.lamp]],
  ['reads an abbreviation in the catalogue', 'joelho soldável 25 mm', [names.elbow]],
  ['reads an abbreviation in the query', 'arg ac3', [names.mortar3]],
  ['knows site slang', 'cotovelo', [names.elbow]],
  ['puts an exact size before its other name', 'cano 3/4', [names.threaded, names.pipe]],
  ['names inches by product line', 'cano de esgoto 1 1/2', [names.sewer]],
  ['tells a fraction from a mixed one', 'niple 1/2', [names.half]],
  ['never corrects a number', 'fio 2.5mm', [names.cable]],
  ['tells class I from III', 'argamassa ac 1', [names.mortar1]],
  ['splits a joined word', 'vedarosca', [names.tape]],
  ['joins a split word and converts units', 'agua raz 0,9l', [names.solvent]],
  ['forgives a typo in the query', 'chuverio 220', [names.shower]],
  ['forgives a dropped letter', 'cimeto', [names.cement]],
  ['forgives a slip that changes two sounds', 'cimneto', [names.cement]],
  ['forgives a slip in a stemmed ending', 'lampda', [names.lamp12, names.lamp]],
  ['forgives a typo in the catalogue', 'disjuntor 20 a', [names.breaker]],
  ['takes no real word for a typo', 'porta', [names.door]],
  ['takes the size of a door for centimetres', 'porta 80', [names.door]],
  ['puts the thing before its accessory', 'chuveiro', [names.shower, names.arm]],
  ['puts a whole word before a prefix', 'cal', [names.lime, names.gutter]],
  ['still finds a substring, lower down', 'cimento', [names.cement, names.tile]],
  ['puts a reference first', '220', ['Trena', names.shower]],
  ['finds a barcode', '7891234567895', ['Trena']],
  ["puts a brand's own products first", 'Max', ['Trena', names.other]],
  ['finds a category by its name', 'ferramenta', ['Trena']],
  ['finds a category by a name of several words', 'tinta piso cinza', ['Epóxi Cinza']],
  ['shows the nearest', 'cimento marciano', [names.cement]],
  ['finds nothing for nonsense', 'xyzzy qwfp 25', []],
];

test.each(rules)('%s, alike on the three drivers', async (_, text, expected) => {
  for (const { db } of [postgres, embedded, neon]) expect(await found(text, db)).toEqual(expected);
});

test('says when the results are only the nearest', async () => {
  expect(await postgres.search('cimento marciano')).toMatchObject({
    total: 1,
    isApproximate: true,
  });
  expect(await postgres.search('cimento')).toMatchObject({ total: 2, isApproximate: false });
  expect(await postgres.search('xyzzy')).toMatchObject({ total: 0, isApproximate: false });
});

test('pages through a search with the same total on every page', async () => {
  const pages = await Promise.all(
    [1, 2, 3].map((page) => searchProducts(postgres.db, 'cano', {}, { page, pageSize: 3 })),
  );
  expect(pages.map(({ total }) => total)).toEqual([4, 4, 4]);
  expect(pages.flatMap(({ items }) => items.map(({ name }) => name))).toEqual(await found('cano'));
});

test.each([
  '%',
  "'\\",
  'a:* & !(',
  '\0',
  '\ud800',
  '🧱',
  '´',
  'constructor',
  'ﷺ'.repeat(900),
  '9'.repeat(900),
])('takes odd text %# as text', async (text) => expect(await found(`${text}§`)).toEqual([]));

test('matches a pasted list alike on the three drivers', async () => {
  for (const { db } of [postgres, embedded, neon]) {
    const { lines } = await matchList(db, '10 sc cimento cp2\n2 lâmpadas\n1 xyzzy');
    expect(lines).toMatchObject([
      { doubt: null, options: [{ product: { name: names.cement }, quantity: 10, doubt: null }] },
      { doubt: 'Há mais de uma opção. Escolha a sua.' },
      { doubt: 'Não encontramos este item.', options: [] },
    ]);
  }
});

test('takes a last measure for the quantity only of goods sold loose', async () => {
  const { lines } = await matchList(postgres.db, 'areia média 2,5 metros\ncalha 6m');
  expect(lines).toMatchObject([
    { doubt: null, options: [{ product: { name: 'Areia Média' }, quantity: 2.5, doubt: null }] },
    { options: [{ product: { name: names.gutter }, quantity: 1, doubt: 'Informe a quantidade.' }] },
  ]);
});

test('reads again what an older analyser stored', async () => {
  await embedded.db.execute(sql`update products set search_terms = '', search_version = 0`);
  expect(await found('cotovelo', embedded.db)).toEqual([]);
  await refreshSearchIndex(embedded.db);
  expect(await found('cotovelo', embedded.db)).toEqual([names.elbow]);
  expect(await found('chuverio 220', embedded.db)).toEqual([names.shower]);
});
