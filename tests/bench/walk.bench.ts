// A purchase on a slow phone, in Chromium with an empty cache: 300 ms a round trip, 1.6 Mbit/s and a
// quarter of the processor. Each step should be faster than the first page. Each figure is the
// median of RUNS walks; `--only WORD` walks only the shoppers whose description has that word.
//
//   product   From the start of the navigation to the page's load event.
//   added     From the finger touching "Adicionar ao Carrinho", to the frame that says so.
//   cart      From touching the header's cart link, to the first frame that shows the lines at the
//             prices the shop has just confirmed. The dimmed, remembered ones do not count.
//   login     From touching "Finalizar Compra", to a login form that works.
//   checkout  From touching "Finalizar Compra" or "Entrar", to the form, filled in from the account.
//   total     From the same touch, to the checkout's confirmed total. It has no target, since the
//             buyer has the form to read meanwhile.
//
// A shopper who reads waits two seconds before each tap that leaves a page, and that wait is on no
// clock. "Deep" is the longest run of requests that went one after another. The local host speaks
// HTTP/1.1, six requests at a time; Netlify speaks HTTP/2. Each request is delayed, but not
// the opening of a connection.

import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { productPath } from '#features/catalog/product-path.ts';
import { startShop } from '#tests/support/shop.ts';
import { median, report } from './measuring.ts';
import { openSlowPhone, type SlowPhone, type Step } from './slow-phone.ts';

const RUNS = Number(process.env.RUNS ?? 3);
const READING_MS = 2000;

const SIGHTS = {
  added: '#toasts [data-title]',
  cart: '[aria-label="Itens do carrinho"] [aria-busy=false]',
  login: 'main form [name=password]',
  checkout: 'main form [name="customer.name"]',
  total: 'main form div[aria-busy=false]',
};

interface Habits {
  reads?: boolean;
  mustSignIn?: boolean;
  hasStoredCart?: boolean;
}

const SHOPPERS: Record<string, Habits> = {
  'Signed in, reads': { reads: true },
  'Signed in, taps straight on': {},
  'Signs in on the way, reads': { mustSignIn: true, reads: true },
  'Signs in on the way, taps straight on': { mustSignIn: true },
  'Returns to a stored cart, and goes to it untouched': { hasStoredCart: true, reads: true },
};

const shop = await startShop({ DEMO_DATA: '1' });
const [product] = (await shop.visitor().get('/api/catalog/products?search=cimento')).body.items;
const productUrl = shop.url + productPath(product);
const buyer = await shop.customer();

async function stepsOn(phone: SlowPhone, { reads, mustSignIn, hasStoredCart }: Habits) {
  async function leaveBy(selector: string, ...awaited: string[]) {
    if (reads) await sleep(READING_MS);
    return phone.tap(selector, ...awaited);
  }

  const steps: Record<string, Step> = { product: await phone.open(productUrl) };
  if (!hasStoredCart) [steps.added] = await phone.tap('#comprar [name=adicionar]', 'added');
  [steps.cart] = await leaveBy('header a[href="/carrinho"]', 'cart');
  let wayOn = 'main .action-bar a';
  if (mustSignIn) {
    [steps.login] = await leaveBy(wayOn, 'login');
    await phone.type('[name=email]', buyer.credentials.email);
    await phone.type('[name=password]', buyer.credentials.password);
    wayOn = 'main form [type=submit]';
  }
  [steps.checkout, steps.total] = await leaveBy(wayOn, 'checkout', 'total');
  return steps;
}

async function walk(habits: Habits) {
  const { id, name, unit, priceCents } = product;
  const cart = JSON.stringify([{ id, name, unit, price: priceCents / 100, quantity: 2 }]);
  const person = habits.mustSignIn ? shop.visitor() : buyer;
  const phone = await openSlowPhone(person, SIGHTS, habits.hasStoredCart ? { cart } : {});
  try {
    const steps = await stepsOn(phone, habits);
    return { steps, kBAhead: phone.kBFetchedAhead() };
  } finally {
    await phone.close();
  }
}

function reportOn(shopper: string, walks: Awaited<ReturnType<typeof walk>>[]) {
  const usual = (name: string, figure: keyof Step) =>
    Math.round(median(walks.map(({ steps }) => steps[name][figure])));
  const kBAhead = Math.round(median(walks.map((one) => one.kBAhead)));
  console.log(`${shopper} (${kBAhead} kB fetched ahead)`);
  for (const name of Object.keys(walks[0].steps)) {
    const ms = usual(name, 'ms');
    const traffic = `${usual(name, 'requests')} requests, ${usual(name, 'depth')} deep, ${usual(name, 'kB')} kB`;
    const isMet = name === 'product' || name === 'total' || ms < usual('product', 'ms');
    report(`  ${name.padEnd(8)} ${String(ms).padStart(5)} ms  ${traffic}`, isMet);
  }
}

try {
  const { only = '' } = parseArgs({ options: { only: { type: 'string' } } }).values;
  // The shop has had visitors before this one.
  const headers = { cookie: [...buyer.cookies].map((pair) => pair.join('=')).join('; ') };
  for (const path of [productPath(product), '/carrinho', '/auth/login', '/checkout']) {
    await (await fetch(shop.url + path, { headers })).text();
  }
  for (const [shopper, habits] of Object.entries(SHOPPERS)) {
    if (!shopper.includes(only)) continue;
    const walks = [];
    for (let run = 0; run < RUNS; run++) walks.push(await walk(habits));
    reportOn(shopper, walks);
  }
} finally {
  await shop.stop();
}
