import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { orderDesk } from '#tests/support/order-desk.ts';
import { startEmbeddedShop } from '#tests/support/shop.ts';

let shop: Awaited<ReturnType<typeof startEmbeddedShop>>;

// On the embedded database, as the demo is for everyone who tries the shop.
beforeAll(async () => {
  shop = await startEmbeddedShop({ DEMO_DATA: '1' });
});
afterAll(() => shop.stop());

test('removing the demo leaves the orders, and the goods and categories that are the shop’s own', async () => {
  const [admin, buyer] = await Promise.all([shop.admin(), shop.customer()]);
  const list = join(shop.dataDir, 'own.csv');
  await writeFile(list, 'referencia;nome;categoria;preco\nMEU-1;Trena da casa;Ferramentas;25,00\n');
  await shop.cli('import', list);
  const { items } = (await buyer.get('/api/catalog/products?search=cimento')).body;
  const sold = items.find(({ stock, priceCents }) => stock > 0 && priceCents > 100);
  const { orderId, checkoutUrl } = await buyer.order([sold, 1]);
  await buyer.pay(checkoutUrl);
  expect((await shop.visitor().get('/categorias')).text).toMatch(
    /Depósito Alicerce[^]*\/categoria\/materiais/,
  );
  expect((await admin.get('/api/admin/dashboard/opening')).body).toMatchObject({
    demo: false,
    company: false,
  });

  const remove = () => admin.post('/api/admin/dashboard/opening/remove-demo');
  const answers = await Promise.all([remove(), remove()]);
  expect(answers.map(({ body }) => body.demo)).toEqual([true, true]);

  expect((await buyer.get('/api/catalog/products')).body).toMatchObject({
    total: 1,
    items: [{ reference: 'MEU-1' }],
  });
  const { text } = await shop.visitor().get('/categorias');
  expect(new Set(text.match(/\/categoria\/[a-z-]+/g))).toEqual(new Set(['/categoria/ferramentas']));
  expect(text).not.toMatch(/Depósito Alicerce|alicerce\.example/);
  expect((await admin.get('/api/admin/dashboard')).body).toMatchObject({
    products: { total: 1 },
    bestSellers: [{ id: sold.id }],
  });
  expect((await admin.get('/api/admin/customers?search=prado')).body.items).toMatchObject([
    { orderCount: 1 },
  ]);
  expect((await orderDesk(admin, orderId).moveTo('shipped')).body.items).toMatchObject([
    { productName: sold.name },
  ]);
});
