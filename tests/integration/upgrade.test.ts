import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Client, orderFor } from '#tests/support/client.ts';
import { importDesk } from '#tests/support/import-desk.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { runCli } from '#tests/support/processes.ts';
import { startProvider } from '#tests/support/provider.ts';
import { clockAt } from '#tests/support/shifted-clock.ts';
import { ADMIN } from '#tests/support/shop.ts';
import { differences } from '#tests/support/upgrade/differences.ts';
import { emptySite, openings } from '#tests/support/upgrade/openings.ts';
import {
  recordedProducts,
  recordedReplies,
  release,
  type OrderName,
  type ProductName,
} from '#tests/support/upgrade/release.ts';
import { ask, type Question } from '#tests/support/upgrade/replies.ts';
import { correctedReplies, owing } from './upgrade-corrections.ts';

const provider = await startProvider();
afterAll(() => provider.stop());

const BUYER = release.orders.unpaid.buyer;
const isAudit = ({ path }: Question) => path.startsWith('/api/admin/audit');

// The tests of one opening share its shop: those that read come before those that change it.
describe.each(Object.entries(openings))('the first release’s shop, from %s', (_, open) => {
  let site: Awaited<ReturnType<typeof emptySite>>;

  beforeAll(async () => {
    site = await emptySite(clockAt(release.reopensAt), provider.variables);
    await open(site);
  });
  afterAll(() => site.close());

  /** With the cookies that the release gave them. */
  function browserOf(email: string | null) {
    const client = new Client(site.url);
    const [, person] = Object.entries(release.people).find(([known]) => known === email) ?? [];
    for (const [name, value] of Object.entries(person?.cookies ?? {}))
      client.cookies.set(name, value);
    return client;
  }
  const owner = () => browserOf(ADMIN.email);
  const desk = (name: OrderName) => orderDesk(owner(), release.orders[name].id);
  const product = (name: ProductName) =>
    ask(owner(), `/api/admin/products/${release.products[name]}`);

  test('gives every old session the answers that the release gave', async () => {
    const found = [];
    for (const { asker, path, body } of correctedReplies().filter((reply) => !isAudit(reply))) {
      found.push(...differences(body, await ask(browserOf(asker), path), path));
    }
    expect(found).toEqual([]);
  });

  test('knows what each order owes or is owed, and shows it in one list', async () => {
    const balances: Record<string, number> = Object.assign({}, ...Object.values(owing));
    const names = new Map(Object.entries(release.orders).map(([name, { id }]) => [id, name]));
    for (const [id, name] of names) {
      const { balanceCents } = await orderDesk(owner(), id).read();
      expect([name, balanceCents]).toEqual([name, balances[name] ?? 0]);
    }
    for (const [task, orders] of Object.entries(owing)) {
      const { items } = await ask(owner(), `/api/admin/orders?task=${task}`);
      expect(new Set(items.map(({ id }: { id: string }) => names.get(id)))).toEqual(
        new Set(Object.keys(orders)),
      );
    }
  });

  test('finds again the withdrawal that a second one had erased', async () => {
    expect((await desk('withdrawnTwice').read()).withdrawals).toMatchObject([
      { reason: 'A obra parou', answer: 'Guardamos até sexta' },
      { reason: 'A obra parou de vez', closedAt: null },
    ]);
  });

  test('keeps the audit log, under what has happened since', async () => {
    const [{ path, body }] = recordedReplies().filter(isAudit);
    const oldest = (await ask(owner(), path)).items.slice(-body.total);
    expect(differences(body.items, oldest, 'audit')).toEqual([]);
  });

  test('exports the same products', async () => {
    const { stdout } = await runCli(['export', 'products', '--json'], site.variables);
    expect(differences(recordedProducts(), JSON.parse(stdout), 'export')).toEqual([]);
  });

  test('takes the old passwords, and asks the second admin for their second factor', async () => {
    const { email, uri, recoveryCodes } = release.secondFactor;
    const { password } = release.people['edu@loja.example'];
    const logIn = async (fields = {}) =>
      (
        await browserOf(null).authJs('callback/credentials', { email, password, ...fields })
      ).searchParams.get('code') ?? 'ok';

    expect(await logIn()).toBe('code_required');
    expect(await logIn({ code: site.clock.codeFor(uri) })).toBe('ok');
    expect(await logIn({ code: recoveryCodes[0] })).toBe('ok');
    const again = await browserOf(null).signIn(ADMIN);
    expect((await again.get('/api/admin/orders')).status).toBe(200);
    expect((await browserOf(BUYER).get('/api/admin/orders')).status).toBe(403);
  });

  test('undoes the last import', async () => {
    expect(await product('cement')).toMatchObject({ priceCents: 4190 });
    expect((await importDesk(owner()).undo(release.importId)).status).toBe(200);
    expect(await product('cement')).toMatchObject({ priceCents: 3890 });
    expect((await ask(browserOf(null), '/api/catalog/products?search=prego')).items).toEqual([]);
  });

  test('takes payment for the unpaid order, and ships it', async () => {
    const [before, { orderNsu, totalCents }] = [
      await product('cable'),
      await desk('unpaid').read(),
    ];
    const paid = await browserOf(BUYER).pay(await provider.makeLink(orderNsu, totalCents));
    expect(paid.body).toEqual({ paid: true });
    expect((await desk('unpaid').moveTo('shipped')).body).toMatchObject({
      status: 'shipped',
      paymentStatus: 'approved',
      receivedCents: 6008,
    });
    expect(await product('cable')).toMatchObject({
      stockOnHand: before.stockOnHand - 2.5,
      reserved: before.reserved - 2.5,
    });
  });

  test('deducts a waiting pickup once if it is collected, and not at all if it is cancelled', async () => {
    // Of 100 tiles, 10 were collected; 20 and 7 are waiting.
    expect((await desk('pickupWaiting').moveTo('delivered')).status).toBe(200);
    expect(await product('tile')).toMatchObject({ available: 63 });
    expect((await desk('pickupAlsoWaiting').moveTo('cancelled')).status).toBe(200);
    expect(await product('tile')).toMatchObject({ stockOnHand: 70, reserved: 0 });
  });

  test('lets the owner finish what the release got wrong', async () => {
    expect((await desk('readyPickupRefunded').moveTo('cancelled')).body.balanceCents).toBe(0);
    expect(await product('pipe')).toMatchObject({ stockOnHand: 100, reserved: 0 });
    await desk('limeSoldBeforeCount').moveTo('shipped');
    expect(await product('lime')).toMatchObject({ stockOnHand: 0, reserved: 0 });
    expect((await desk('reopenedAfterShipping').moveTo('shipped')).status).toBe(200);
    expect(await product('mesh')).toMatchObject({ stockOnHand: 97, reserved: 0 });

    expect((await desk('confirmedWithOneReal').moveTo('shipped')).status).toBe(409);
    expect((await desk('cancelledPartlyRefunded').refund(17_505, 1945)).body).toMatchObject({
      paymentStatus: 'refunded',
      balanceCents: 0,
    });
  });

  test('decides on the payments that were left under review', async () => {
    for (const name of ['lateUnderReview', 'shortUnderReview', 'expiredUnderReview'] as const) {
      expect((await desk(name).resolve('accepted')).body).toMatchObject({
        status: 'confirmed',
        balanceCents: 0,
      });
    }
    expect((await desk('repeatedUnderReview').resolve('refunded')).body).toMatchObject({
      status: 'confirmed',
      balanceCents: 0,
      underReviewCents: 0,
    });
  });

  test('sells to an old customer', async () => {
    const buyer = browserOf(BUYER);
    const order = orderFor([await product('cement'), 6]);
    const { orderId, checkoutUrl } = (await buyer.submit(order)).body;
    await buyer.pay(checkoutUrl);
    expect((await ask(buyer, '/api/account/orders')).items[0]).toMatchObject({
      id: orderId,
      status: 'confirmed',
    });
  });
});
