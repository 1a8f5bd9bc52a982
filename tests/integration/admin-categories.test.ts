import { expect, test } from 'vitest';
import { shopForThisFile } from '#tests/support/file-shop.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const CATEGORIES = '/api/admin/categories';

const stock = (...categoryPath: string[]) => shop.product({ categoryPath });
const edit = (id: string | null, name: string, parentId: string | null = null) =>
  admin.send('PUT', `${CATEGORIES}/${id}`, { name, parentId });

async function filingOf({ id }: { id: string }) {
  const { body } = await admin.get(`/api/admin/products/${id}`);
  return [body.categoryName, body.subcategoryName].filter(Boolean).join(' > ');
}

async function redirectOf(path: string) {
  const { status, headers } = await shop.visitor().get(path);
  return status === 301 ? headers.get('Location') : status;
}

async function countOf(name: string) {
  const { items } = (await admin.get(CATEGORIES)).body;
  return items.find((category: { name: string }) => category.name === name)?.productCount;
}

test('old links and old files follow a category through its renames', async () => {
  const { categoryId, subcategoryId } = await stock('Tintas', 'Látex');
  expect(await redirectOf('/categoria/tintas')).toBe(200);
  await edit(categoryId, 'Cores');
  await edit(categoryId, 'Pintura');
  await edit(subcategoryId, 'Acrílica', categoryId);

  expect(await redirectOf('/categoria/tintas?subcategoria=latex')).toBe(
    '/categoria/pintura?subcategoria=acrilica',
  );
  expect(await redirectOf('/produtos?categoria=Cores&sort=nome')).toBe(
    '/produtos?categoria=pintura&sort=nome',
  );
  expect(await filingOf(await stock('TINTAS', 'Latex'))).toBe('Pintura > Acrílica');
  expect((await shop.visitor().get('/api/catalog/products?categoria=Tintas')).body.total).toBe(2);

  await edit(categoryId, 'Tintas');
  expect(await redirectOf('/categoria/tintas')).toBe(200);
});

test('a category is nested and promoted with its products', async () => {
  const [pipe, tap] = [await stock('Hidráulica'), await stock('Torneiras')];
  const nested = await edit(tap.categoryId, 'Torneiras', pipe.categoryId);
  expect(await filingOf(tap)).toBe('Hidráulica > Torneiras');
  expect(await filingOf(await stock('Torneiras', 'Jardim'))).toBe('Hidráulica > Torneiras');
  expect(await redirectOf('/categoria/torneiras')).toBe(
    '/categoria/hidraulica?subcategoria=torneiras',
  );
  expect(await countOf('Hidráulica')).toBe(3);

  await edit(nested.body.id, 'Metais');
  expect(await filingOf(await stock('Hidráulica', 'Torneiras'))).toBe('Metais');
  expect([await countOf('Hidráulica'), await countOf('Metais')]).toEqual([1, 3]);
});

test('merging joins subcategories of one name and brings the others along', async () => {
  const kept = await stock('Elétrico', 'Cabos');
  const [cable, lamp] = [await stock('Energia', 'CABOS'), await stock('Energia', 'Luz')];
  await admin.post(`${CATEGORIES}/${cable.categoryId}/merge`, { destinationId: kept.categoryId });

  expect([await filingOf(cable), await filingOf(lamp)]).toEqual([
    'Elétrico > Cabos',
    'Elétrico > Luz',
  ]);
  expect(await filingOf(await stock('Energia', 'Luz'))).toBe('Elétrico > Luz');
  expect([await countOf('Elétrico'), await countOf('Energia')]).toEqual([4, undefined]);
  expect(await redirectOf('/categoria/energia')).toBe('/categoria/eletrico');
});

test('merging into a subcategory puts the subcategories beside it', async () => {
  const heir = await stock('Obra fina', 'Revestimentos');
  const [loose, tile] = [await stock('Cerâmicos'), await stock('Cerâmicos', 'Porcelanato')];
  await admin.post(`${CATEGORIES}/${tile.categoryId}/merge`, { destinationId: heir.subcategoryId });

  expect([await filingOf(loose), await filingOf(tile)]).toEqual([
    'Obra fina > Revestimentos',
    'Obra fina > Porcelanato',
  ]);
});

test('deleting a category sends its products to the destination, or to none', async () => {
  const [gone, heir] = [await stock('Bazar', 'Copos'), await stock('Diversos')];
  await admin.send('DELETE', `${CATEGORIES}/${gone.categoryId}`, {
    destinationId: heir.categoryId,
  });
  expect([await filingOf(gone), await filingOf(await stock('Bazar', 'Copos'))]).toEqual([
    'Diversos',
    'Diversos',
  ]);

  await admin.send('DELETE', `${CATEGORIES}/${heir.categoryId}`, { destinationId: null });
  expect([await filingOf(gone), await redirectOf('/categoria/bazar')]).toEqual(['', 404]);
});

test('refuses a repeated name, a third level and a destination inside the category', async () => {
  const [{ categoryId, subcategoryId }, other] = [
    await stock('Pisos', 'Vinil'),
    await stock('Telhas'),
  ];
  const refusals = [
    await admin.post(CATEGORIES, { name: 'PISOS', parentId: null }),
    await edit(other.categoryId, 'Pisos'),
    await admin.post(CATEGORIES, { name: 'Réguas', parentId: subcategoryId }),
    await edit(categoryId, 'Pisos', other.categoryId),
    await admin.post(`${CATEGORIES}/${categoryId}/merge`, { destinationId: subcategoryId }),
  ];
  expect(refusals.map(({ body }) => body.error.code)).toEqual([
    'CATEGORY_NAME_TAKEN',
    'CATEGORY_NAME_TAKEN',
    'CATEGORY_TOO_DEEP',
    'CATEGORY_TOO_DEEP',
    'INVALID_INPUT',
  ]);
});
