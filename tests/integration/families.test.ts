import { assert, expect, test } from 'vitest';
import type { ProductChanges } from '#features/catalog/product-changes.ts';
import { productPath } from '#features/catalog/product-path.ts';
import { saveProductsWithStock } from '#features/catalog/server/save-products-with-stock.ts';
import { completeTraits } from '#features/catalog/server/stored-traits.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';

const shop = await shopForThisFile();
const visitor = shop.visitor();
const admin = await shop.admin();
const FAMILIES = '/api/admin/families';

const plain = (html: string) =>
  html
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .replaceAll(' ,', ',')
    .trim();
const textAt = async (path: string) => plain((await visitor.get(path)).text);
const htmlOfCards = async (path: string) =>
  (await visitor.get(path)).text.match(/<article.*?<\/article>/gs) ?? [];
const cardsAt = async (path: string) => (await htmlOfCards(path)).map(plain);

/** Products named after their family, each a real dearer than the last, from R$ 10,00. */
async function family(
  name: string,
  category: string,
  options: Record<string, Partial<ProductChanges>>,
) {
  const changes = Object.entries(options).map(([option, own], at) => ({
    reference: `${name}-${option}`,
    name: `${name} ${option}`,
    priceCents: 1000 + 100 * at,
    categoryPath: [category],
    family: { reference: name, name },
    ...own,
  }));
  const saved = await shop.change((tx) => saveProductsWithStock(tx, changes));
  return saved.map(({ after }) => after);
}

const [, , , cable] = await family('Cabo Flexível', 'Fios', {
  '1,5mm Azul': { stockOnHand: 4, minimumQuantity: 5 },
  '1,5mm Amarelo': {},
  '2,5mm Azul': {},
  '2,5mm Amarelo': {},
  '4mm Azul': { priceCents: null },
  '6mm Azul': { isActive: false, priceCents: 1 },
});
assert(cable);
await shop.product({ name: 'Fita Isolante Azul', categoryPath: ['Fios'] });

test('a family is one card, at the lowest price that can be bought, while the API lists products', async () => {
  expect(await cardsAt('/categoria/fios')).toEqual([
    'Cabo Flexível a partir de R$ 11,00 por un Ver 5 opções',
    expect.stringContaining('Fita Isolante Azul'),
  ]);
  expect(await textAt('/categoria/fios')).toContain('6 produtos encontrados, em 2 modelos');
  expect((await cardsAt('/categoria/fios?sort=preco-desc'))[0]).toContain('até R$ 13,00');
  expect((await visitor.get('/api/catalog/products?categoria=fios')).body.items).toHaveLength(6);
});

test('a search for one size lands on that size, drawn in its colour', async () => {
  const [exact] = await htmlOfCards('/produtos?search=cabo+2,5+amarelo');
  expect(exact).toContain(`href="${productPath(cable)}"`);
  expect(exact).toContain('Adicionar');
  expect(exact).toContain('src="/ilustracoes/cabo/amarelo.svg"');
  const drawing = (await visitor.get('/ilustracoes/cabo/amarelo.svg')).text;
  expect([drawing.includes('#ffc926'), drawing.includes('#2B7FD0')]).toEqual([true, false]);

  expect(await cardsAt('/produtos?search=cabo+2,5mm')).toEqual([
    'Cabo Flexível 2,5mm a partir de R$ 12,00 por un Ver 2 opções',
  ]);
  const { products } = (await visitor.get('/api/catalog/search/suggestions?search=cabo+flexivel'))
    .body;
  expect(products).toMatchObject([{ family: { name: 'Cabo Flexível', optionCount: 5 } }]);
});

test.each([
  ['cor=azul', '4 produtos encontrados, em 2 modelos'],
  ['cor=azul&disponivel=sim', '2 produtos encontrados'],
  ['medida=2,5mm', '2 produtos encontrados, em 1 modelo'],
  ['medida=2,5mm&cor=amarelo', '1 produto encontrado'],
])('?%s leaves %s', async (query, count) => {
  expect(await textAt(`/categoria/fios?${query}`)).toContain(count);
});

test('each filter is counted under the others, also for names that an older release saved', async () => {
  await shop.sql('update products set sizes = null, colour = null');
  await completeTraits(shop.db);
  const text = await textAt('/categoria/fios?cor=amarelo');
  expect(text).toContain('Todas 1,5mm (1) 2,5mm (1) Cor Todas Azul (4) Amarelo (2)');
});

test.each([
  ['cor=azul', true],
  ['cor=xadrez', false],
  ['medida=9999', false],
  ['marca=nenhuma', false],
  ['disponivel=talvez', false],
])('?%s is kept in the cache: %s', async (query, isKept) => {
  await visitor.get(`/categoria/fios?${query}`);
  const { status, headers } = await visitor.get(`/categoria/fios?${query}`);
  expect([status, headers.get('Cache-Status')?.endsWith('hit') ?? false]).toEqual([200, isKept]);
});

test('pages are of cards, and none is lost behind a family longer than the first reading', async () => {
  const sizes = Object.fromEntries(Array.from({ length: 700 }, (_, n) => [`${n + 1}mm`, {}]));
  await family('Arruela', 'Miudezas', sizes);
  const others = Array.from({ length: 25 }, (_, n) => ({
    reference: `B${n}`,
    name: `Bucha ${n}`,
    priceCents: 100,
    categoryPath: ['Miudezas'],
  }));
  await shop.change((tx) => saveProductsWithStock(tx, others));

  const pages = [await cardsAt('/categoria/miudezas'), await cardsAt('/categoria/miudezas?page=2')];
  expect(pages.map(({ length }) => length)).toEqual([24, 2]);
  expect(new Set(pages.flat()).size).toBe(26);
  expect((await visitor.get('/categoria/miudezas?page=3')).status).toBe(404);
});

test('a large category opens on different things, shows each once, and still sorts by name', async () => {
  const clamps = Array.from({ length: 50 }, (_, n) => `Abraçadeira Tipo ${100 + n}`);
  const names = [...clamps, 'Torneira de Jardim', 'Joelho Soldável', 'Chuveiro Elétrico'];
  const changes = names.map((name) => ({
    reference: name,
    name,
    priceCents: 900,
    categoryPath: ['Água'],
  }));
  await shop.change((tx) => saveProductsWithStock(tx, changes));
  const namesAt = async (query: string) =>
    (await cardsAt(`/categoria/agua?${query}`)).map((card) => card.split(' Ref:')[0]);

  const shown = (await Promise.all(['', 'page=2', 'page=3'].map(namesAt))).flat();
  expect(shown.slice(0, 4)).toEqual(expect.arrayContaining(names.slice(-3)));
  expect(shown.toSorted()).toEqual(names.toSorted());
  expect(await namesAt('sort=nome')).toEqual(clamps.slice(0, 24));
  expect(await textAt('/categoria/agua')).toContain('Ordenar por Destaques Nome (A-Z)');
});

test('cached pages follow a relative’s price, stock and departure', async () => {
  const [small, large] = await family('Joelho', 'Tubos', {
    '20mm': {},
    '25mm': { stockOnHand: 1 },
  });
  const [neighbour] = await Promise.all(
    ['Cap', 'Luva', 'Niple', 'Tê', 'União'].map((name) =>
      shop.product({ name, categoryPath: ['Tubos'] }),
    ),
  );
  assert(small && large && neighbour);
  const shown = async () => ({
    own: await textAt(productPath(small)),
    list: await textAt('/categoria/tubos'),
    shelf: await textAt(productPath(neighbour)),
  });
  expect((await shown()).shelf).toContain('Joelho a partir de R$ 10,00');

  await shop.product({ reference: large.reference, priceCents: 700 });
  for (const text of Object.values(await shown())) expect(text).toContain('R$ 7,00');

  await (await shop.customer()).order([{ ...large, priceCents: 700 }, 1]);
  const soldOut = await shown();
  expect(soldOut.own).toContain('25mm (esgotado)');
  expect(soldOut.list).toContain('Joelho a partir de R$ 10,00');

  await shop.product({ reference: large.reference, isActive: false });
  for (const text of Object.values(await shown())) expect(text).not.toMatch(/25mm|opções/);
});

test('a page is not kept past the end of a relative’s offer', async () => {
  const offer = {
    offerPriceCents: 500,
    offerEndsAt: new Date(Date.now() + 3_600_000).toISOString(),
  };
  const [plainOne] = await family('Rolo', 'Pintura', { '9cm': {}, '23cm': offer });
  assert(plainOne);
  const control = (await visitor.get(productPath(plainOne))).headers.get(
    'Netlify-CDN-Cache-Control',
  );
  const seconds = [...(control ?? '').matchAll(/=(\d+)/g)].reduce(
    (sum, [, n]) => sum + Number(n),
    0,
  );
  expect(seconds).toBeGreaterThan(0);
  expect(seconds).toBeLessThan(3600);
});

test('a featured family takes one place on the home page', async () => {
  const isFeatured = true;
  await family('Broca', 'Brocas', { '4mm': {}, '6mm': { isFeatured }, '8mm': { isFeatured } });
  expect(await cardsAt('/')).toEqual([
    expect.stringContaining('Broca a partir de R$ 11,00 por un Ver 2 opções'),
  ]);
});

test('the owner splits, renames and empties a family, and the next import keeps the split', async () => {
  const options = { '1"': {}, '2"': {}, '3"': {}, '4"': {} };
  const ids = (await family('Trincha', 'Pincéis', options)).map(({ id }) => id);
  const titles = async () =>
    (await cardsAt('/categoria/pinceis')).map((card) => card.split(/ a partir| Ref/)[0]);
  expect(await titles()).toEqual(['Trincha']);

  const productIds = ids.slice(2);
  expect((await admin.post(FAMILIES, { name: 'Só', productIds: [ids[0]] })).status).toBe(400);
  const { id } = (await admin.post(FAMILIES, { name: 'Trincha Larga', productIds })).body;
  await family('Trincha', 'Pincéis', options);
  expect(await titles()).toEqual(['Trincha', 'Trincha Larga']);

  const rename = (name: string) =>
    admin.send('PUT', `${FAMILIES}/${id}`, { name, seen: { name: 'Trincha Larga' } });
  await rename('Broxa');
  expect(await titles()).toEqual(['Trincha', 'Broxa']);
  expect((await rename('De outra aba')).status).toBe(409);
  expect((await admin.get(`${FAMILIES}?search=broxa`)).body.items).toEqual([
    { id, name: 'Broxa', memberCount: 2 },
  ]);

  const removal = await admin.send('DELETE', `${FAMILIES}/${id}/members`, { productIds: ids });
  expect(removal.body).toEqual({ moved: 2 });
  expect((await admin.get(`${FAMILIES}?search=broxa`)).body.total).toBe(0);
  expect(await cardsAt('/categoria/pinceis')).toHaveLength(3);
});
