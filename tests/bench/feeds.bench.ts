// The size and time of both feeds at 50,000 products, each with a description and six photos.

import { randomBytes } from 'node:crypto';
import { saveProductsWithStock } from '#features/catalog/server/save-products-with-stock.ts';
import { demoProducts } from '#host/demo/catalogue.ts';
import { photoUrl } from '#lib/photo-variants.ts';
import { startShop } from '../support/shop.ts';

const PRODUCTS = 50_000;
/** Netlify takes 6 MB, and binary grows by a third on its way out of a function. */
const MOST_BYTES = 4_500_000;

const demo = demoProducts();
const anyPhoto = () => photoUrl(randomBytes(16).toString('hex'));
const anyName = () => demo[Math.floor(Math.random() * demo.length)].name;

const products = Array.from({ length: PRODUCTS }, (_, index) => ({
  reference: String(10_001 + index),
  name: `${anyName()} ${index}`,
  description: Array.from({ length: 20 }, anyName).join('. '),
  priceCents: 100 + index,
  imageUrl: anyPhoto(),
  morePhotos: Array.from({ length: 5 }, anyPhoto),
}));

const shop = await startShop();
try {
  await shop.db.transaction((tx) => saveProductsWithStock(tx, products));
  for (const path of ['/feeds/google.xml', '/feeds/meta.csv']) {
    const startedAt = performance.now();
    const response = await fetch(shop.url + path);
    const listed = (await response.text()).split('/produto/').length - 1;
    const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
    const bytes = Number(response.headers.get('Content-Length'));
    console.log(`${path}: ${listed} products, ${(bytes / 1e6).toFixed(1)} MB sent, ${seconds} s`);
    if (listed !== PRODUCTS || bytes > MOST_BYTES) process.exitCode = 1;
  }
} finally {
  await shop.stop();
}
