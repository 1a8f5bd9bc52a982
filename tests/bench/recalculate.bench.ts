// A change of margins that moves 50,000 prices, and the admin's product list at that size.

import { saveProductsWithStock } from '#features/catalog/server/save-products-with-stock.ts';
import { startShop } from '../support/shop.ts';

const PRODUCTS = 50_000;
const TARGET_MS = 3000;
const GOODS = ['Joelho soldável', 'Parafuso sextavado', 'Cabo flexível', 'Tinta acrílica', 'Broca'];

async function timed(work: () => Promise<{ status: number }>) {
  const startedAt = performance.now();
  const { status } = await work();
  if (status !== 200) throw new Error(`The shop answered ${status}.`);
  return Math.round(performance.now() - startedAt);
}

const shop = await startShop();
try {
  const catalogue = Array.from({ length: PRODUCTS }, (_, index) => ({
    reference: `R${index}`,
    name: `${GOODS[index % GOODS.length]} ${index % 997} mm`,
    categoryPath: [`Categoria ${index % 12}`],
    costCents: 100 + ((index * 37) % 20_000),
    stockOnHand: index % 200,
  }));
  await shop.change((tx) => saveProductsWithStock(tx, catalogue));
  await shop.sql('vacuum analyze');
  const admin = await shop.admin();

  for (const query of ['', 'page=2000', 'sort=scarcest', 'view=low-stock', 'search=joelho+25']) {
    const runs = [];
    for (let run = 0; run < 5; run++)
      runs.push(await timed(() => admin.get(`/api/admin/products?${query}`)));
    console.log(`List ${query || 'by name'}: median ${runs.sort((a, b) => a - b)[2]} ms`);
  }

  const edit = {
    changes: Object.fromEntries([1, 2, 3, 4].map((tier) => [`margin_tier${tier}_percent`, '95'])),
    seen: (await admin.get('/api/admin/settings')).body,
  };
  console.log(`Preview: ${await timed(() => admin.post('/api/admin/pricing/preview', edit))} ms`);
  const elapsedMs = await timed(async () => {
    const answer = await admin.send('PATCH', '/api/admin/pricing', edit);
    if (answer.body.updated !== PRODUCTS) throw new Error(`Not every price moved: ${answer.text}`);
    return answer;
  });
  console.log(`Recalculating ${PRODUCTS} prices: ${elapsedMs} ms (target ${TARGET_MS} ms)`);
  if (elapsedMs >= TARGET_MS) process.exitCode = 1;
} finally {
  await shop.stop();
}
