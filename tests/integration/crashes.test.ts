import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { orderFor, payInSimulator, type Client } from '#tests/support/client.ts';
import { startPostgres } from '#tests/support/postgres.ts';
import { spawnCli } from '#tests/support/processes.ts';
import { startEmbeddedShop } from '#tests/support/shop.ts';

const STOCK = 10_000;
const MOST_ORDERS_EACH = 400;
/** A limit on a hang. Each start of the embedded shop can take half a minute on a busy machine. */
const THREE_STARTS_MS = 300_000;

type Shop = Awaited<ReturnType<typeof startEmbeddedShop>>;

function priceList(shop: Shop, rows: number, price: string) {
  const lines = Array.from(
    { length: rows },
    (_, index) => `R${index};Produto ${index};${price};${STOCK}`,
  );
  const file = join(shop.dataDir, 'precos.csv');
  writeFileSync(file, ['referencia;nome;preco;estoque', ...lines].join('\n'));
  return file;
}

/** Buys and pays until told to stop, resending whatever got no answer, as a browser would. */
function keepBuying(buyers: Client[], product: { id: string; priceCents: number }) {
  const acknowledged = new Map<string, 'pending' | 'confirmed'>();
  const traffic = { acknowledged, failures: 0, isOpen: true };

  function untilItWorks<Result>(attempt: () => Promise<Result>) {
    const counted = () =>
      attempt().catch((error) => {
        traffic.failures++;
        throw error;
      });
    return vi.waitFor(counted, { timeout: 90_000, interval: 100 });
  }

  const untilAnswered = (send: () => ReturnType<Client['get']>) =>
    untilItWorks(async () => {
      const { status, text, body } = await send();
      if (status !== 200) throw new Error(text);
      return body;
    });

  const done = Promise.all(
    buyers.map(async (buyer) => {
      for (let count = 0; traffic.isOpen && count < MOST_ORDERS_EACH; count++) {
        const { orderId, checkoutUrl } = await untilAnswered(() =>
          buyer.submit(orderFor([product, 1]), `key-${count}`),
        );
        acknowledged.set(orderId, 'pending');
        const notice = await untilItWorks(() => payInSimulator(checkoutUrl));
        await untilAnswered(() => buyer.post('/api/payments/verify', notice));
        acknowledged.set(orderId, 'confirmed');
      }
    }),
  );
  return Object.assign(traffic, { done });
}

async function expectToSurvive(shop: Shop, crash: () => Promise<unknown>) {
  await shop.cli('import', priceList(shop, 1, '10,00'));
  const [product] = (await shop.visitor().get('/api/catalog/products')).body.items;
  const admin = await shop.admin();
  const traffic = keepBuying(await Promise.all([1, 2, 3].map(() => shop.customer())), product);

  await expect.poll(() => traffic.acknowledged.size).toBeGreaterThan(8);
  await crash();
  const sizeAfterCrash = traffic.acknowledged.size;
  await expect.poll(() => traffic.acknowledged.size).toBeGreaterThan(sizeAfterCrash + 5);
  traffic.isOpen = false;
  await traffic.done;

  expect(traffic.failures).toBeGreaterThan(0);
  for (const [id, status] of traffic.acknowledged) {
    expect((await admin.get(`/api/orders/${id}`)).body).toMatchObject({
      status,
      items: [{ quantity: 1 }],
    });
  }
  expect((await admin.get('/api/admin/orders')).body.total).toBe(traffic.acknowledged.size);
  expect((await admin.get(`/api/catalog/products/${product.id}`)).body.stock).toBe(
    STOCK - traffic.acknowledged.size,
  );
}

test(
  'killed in the middle of orders and of an import, the embedded shop loses nothing and halves nothing',
  async () => {
    const shop = await startEmbeddedShop();
    onTestFinished(() => shop.stop());
    await expectToSurvive(shop, () => shop.restart('SIGKILL'));

    // The embedded database has one connection, so a request that hangs means that the import has it.
    const importing = spawnCli(['import', priceList(shop, 20_000, '20,00')], shop.variables);
    const isBusy = () =>
      fetch(`${shop.url}/api/health`, { signal: AbortSignal.timeout(1500) }).then(
        () => false,
        () => true,
      );
    await expect.poll(() => importing.output.stderr, { timeout: 60_000 }).toContain('Saving');
    await vi.waitUntil(isBusy, { timeout: 60_000 });
    await shop.restart('SIGKILL');

    expect((await importing.ended).exitCode).toBe(1);
    expect((await shop.visitor().get('/api/catalog/products')).body).toMatchObject({
      total: 1,
      items: [{ priceCents: 1000 }],
    });
  },
  THREE_STARTS_MS,
);

test('when Postgres crashes under load, the shop recovers by itself with every acknowledged order', async () => {
  const postgres = await startPostgres({ durable: true });
  const shop = await startEmbeddedShop({ DATABASE_URL: postgres.url });
  onTestFinished(() => shop.stop().then(postgres.stop));

  await expectToSurvive(shop, postgres.crashAndRestart);
});
