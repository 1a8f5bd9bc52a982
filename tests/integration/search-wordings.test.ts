import { expect, test } from 'vitest';
import { recountSales } from '#features/search/server/recount-sales.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { saleOf, salesCounter } from '#tests/support/sales-counter.ts';

const SYNONYMS = '/api/admin/search/synonyms';
const names = {
  boot: 'Bota de PVC Cano Longo 3/4',
  clamp: 'Abraçadeira de PVC 3/4" para Tubo',
  pipe20: 'Tubo Soldável 20mm 6m',
  pipe25: 'Tubo Soldável 25mm 6m',
  sewer: 'Tubo de Esgoto 100mm 6m',
  copper: 'Tubo de Cobre 3/4"',
  bar: 'Barra de Apoio 3/4"',
  box: 'Caixa de Luz 4x2',
  cable: 'Cabo Flexível 2,5mm² Azul',
  cable4: 'Cabo Flexível 4mm² Azul',
  tank500: "Caixa d'Água 500L",
  tank1000: "Caixa d'Água 1.000L",
  tank5000: "Caixa d'Água 5.000L",
  socket: 'Tomada 10A',
  splitter: 'Benjamim 3 Saídas',
  tape: 'Fita Veda-Rosca 18mm',
  tap: 'Torneira de Jardim',
  blackTap: 'Torneira de Jardim Preta',
  trowel: 'DESEMP. ACO DENT. 12X25',
  breaker: 'DISJUNTOR DIN DE 10 ATE 50 A',
  cp2: 'Cimento CP II 50kg',
  cp3: 'Cimento CP III 50kg',
};

const shop = await shopForThisFile();
const admin = await shop.admin();
const ids = new Map<string, string>();
for (const name of Object.values(names)) {
  ids.set(name, (await shop.product({ name, stockOnHand: 100 })).id);
}
await shop.product({ name: 'Rejunte', description: 'À base de cimento, próprio para piscina.' });
await shop.product({ name: 'PA OBRA BICO N3', displayName: 'Pá de Bico', reference: 'PB-7.A' });

async function search(text: string) {
  const path = `/api/catalog/products?search=${encodeURIComponent(text)}`;
  const { items, isApproximate } = (await shop.visitor().get(path)).body;
  return { found: items.map(({ name }: { name: string }) => name), isApproximate };
}

test.each([
  ['cano pvc 3/4', names.pipe25],
  ['tubo pvc 3/4', names.pipe25],
  ['cano de pvc 25mm', names.pipe25],
  ['cano pvc branco de cem', names.sewer],
  ['caixa de luz pvc', names.box],
  ['tubo de cobre 3/4', names.copper],
  ['fio 2 e meio', names.cable],
  ['dois e meio', names.cable],
  ['cano de meia', names.pipe20],
  ['meia polegada', names.pipe20],
  ['quinhentos litros', names.tank500],
  ['5 mil litros', names.tank5000],
  ['barra de cano 3/4', names.pipe25],
  ['barra de apoio', names.bar],
  ['quero 10 sacos de cimento', names.cp2],
  ['t de tomada', names.splitter],
  ['fiu 2,5', names.cable],
  ['kano 3/4', names.pipe25],
  ['caixadagua 1000', names.tank1000],
  ['desempoladeira dentada', names.trowel],
  ['disjuntor 20a', names.breaker],
  ['pá de bico', 'PA OBRA BICO N3'],
  ['pa obra n3', 'PA OBRA BICO N3'],
  ['rejunte para piscina', 'Rejunte'],
])('"%s" finds %s first, and is no guess', async (text, first) => {
  const { found, isApproximate } = await search(text);
  expect([found[0], isApproximate]).toEqual([first, false]);
});

test('a colour left unsaid keeps the product, and another colour loses it', async () => {
  expect(await search('torneira branca')).toEqual({ found: [names.tap], isApproximate: false });
  expect((await search('torneira preta')).found).toEqual([names.blackTap, names.tap]);
});

test('drops the least telling word, and keeps the thing and its size', async () => {
  expect(await search('fio vermelho 4mm')).toEqual({ found: [names.cable4], isApproximate: true });
  expect((await search('cano marciano 25mm')).found).toEqual([names.pipe25]);
});

test('two letters find the words that start with them, and no text inside a word', async () => {
  expect((await search('ci')).found).toEqual([names.cp2, names.cp3]);
  expect((await search('nt')).found).toEqual([]);
  expect((await search('de')).found).toEqual([names.trowel]);
});

test('a description counts last, and what sells most comes first among equals', async () => {
  const cement = { id: ids.get(names.cp3) ?? '', priceCents: 1000 };
  await (await shop.customer()).order([cement, 1]);
  await recountSales(shop.db);
  expect((await search('cimento')).found).toEqual([names.cp2, names.cp3, 'Rejunte']);

  await salesCounter(admin).sell(saleOf([cement, 1]));
  await recountSales(shop.db);
  expect((await search('cimentos')).found).toEqual([names.cp3, names.cp2, 'Rejunte']);
  expect((await search('cimento cp2')).found).toEqual([names.cp2]);
});

test.each([
  ['mangote', 'cano'],
  ['fitinha mágica', 'teflon'],
  ['canudão', 'tubo 3/4'],
  ['zabumba', 'PB-7.A'],
  ['berimbau', 'mangote'],
  // One letter from torneira, which it must not bring along.
  ['torneiza', 'benjamim'],
])('the synonym "%s" finds whatever "%s" finds', async (name, target) => {
  const { found } = await search(target);
  expect(found).not.toEqual([]);
  expect((await admin.post(SYNONYMS, { names: [name, target] })).status).toBeLessThan(300);
  expect(await search(name)).toEqual({ found, isApproximate: false });
  expect((await search(target)).found).toEqual(found);
});

test('a synonym works among other words', async () => {
  await admin.post(SYNONYMS, { names: ['cacimba', "caixa d'água"] });
  expect((await search('cacimba de mil litros')).found).toEqual([names.tank1000]);
});

test('shows what a synonym would find before it is saved, and refuses a repeat', async () => {
  const preview = async (query: string) => (await admin.get(`${SYNONYMS}/preview?${query}`)).body;
  expect(await preview('name=bica+de+rua&name=torneira')).toMatchObject({
    names: [{ total: 0 }, { total: 2 }],
    total: 2,
    products: [{ name: names.tap }, { name: names.blackTap }],
    refusal: null,
  });
  const { id } = (await admin.post(SYNONYMS, { names: ['bica de rua', 'torneira'] })).body;
  expect(await preview(`name=bica+de+rua&name=xyzzy&id=${id}`)).toMatchObject({ total: 0 });

  const refusal = 'Estes nomes já são sinônimos: bica de rua = torneira.';
  expect(await preview('name=Torneiras&name=bica+de+rua')).toMatchObject({ refusal });
  const repeated = await admin.post(SYNONYMS, { names: ['Torneiras', 'bica de rua'] });
  expect(repeated.body.error.message).toBe(refusal);
  expect((await admin.post(SYNONYMS, { names: ['pá', 'PA'] })).status).toBe(400);
});
