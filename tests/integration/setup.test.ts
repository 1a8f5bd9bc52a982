import { afterAll, describe, expect, test } from 'vitest';
import { giveUpOldMail } from '#server/mail/outbox.ts';
import { payInSimulator } from '#tests/support/client.ts';
import { PIX_KEY, setPixKey } from '#tests/support/credit-desk.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { runCli } from '#tests/support/processes.ts';
import { startProvider, webhookFor } from '#tests/support/provider.ts';
import { startResend } from '#tests/support/resend.ts';
import { ADMIN } from '#tests/support/shop.ts';

// One shop's story, in order: simulated, then a stored handle, another, and at last the variable.

const [provider, resend] = await Promise.all([startProvider('primeira', 'segunda'), startResend()]);
afterAll(() => Promise.all([provider.stop(), resend.stop()]));
const shop = await shopForThisFile({
  INFINITEPAY_API_URL: provider.url,
  ...resend.variables,
  MAIL_FROM: '"Loja <pedidos@loja.example>"',
});
const [admin, partner, buyer, product] = await Promise.all([
  shop.admin(),
  shop.staff('owner'),
  shop.customer(),
  shop.product(),
]);

const PAYMENT = '/api/admin/setup/payment';
const setup = async () => (await admin.get(PAYMENT)).body;
const isTicked = async () => (await admin.get('/api/admin/dashboard/opening')).body.payment;
const storedHandle = async () => (await admin.get('/api/admin/settings')).body.infinitepay_handle;
const linkOf = async (orderId: string) =>
  (await buyer.post(`/api/orders/${orderId}/payment-link`)).body.checkoutUrl;
const shownLinkOf = async (orderId: string) =>
  (await buyer.get(`/api/orders/${orderId}`)).body.checkoutUrl;

function setHandle(handle: string, seen: string, currentPassword = ADMIN.password) {
  return admin.send('PATCH', PAYMENT, {
    changes: { infinitepay_handle: handle },
    seen: { infinitepay_handle: seen },
    currentPassword,
  });
}

async function restartWith(variables: Record<string, string>) {
  Object.assign(shop.variables, variables);
  await shop.restart();
}

describe('mail', () => {
  const mail = async () => (await admin.get('/api/admin/setup/mail')).body;
  const sendTest = async () => (await admin.post('/api/admin/setup/mail/test')).body;

  test('a sender pasted with its quotes is mended, and the test says what Resend said', async () => {
    expect(await sendTest()).toEqual({ outcome: 'accepted', to: ADMIN.email });
    expect(resend.inboxOf(ADMIN.email)).toMatchObject([{ from: 'Loja <pedidos@loja.example>' }]);

    resend.refuseOnce(403, {}, { message: 'The domain is not verified.' });
    expect(await sendTest()).toEqual({
      outcome: 'refused',
      fault: 'domain',
      explanation: '403 The domain is not verified.',
    });
  });

  test('a message refused for its sender is kept and reported, and leaves once mail works', async () => {
    resend.refuseOnce(
      422,
      { 'Retry-After': '900' },
      { name: 'validation_error', message: 'Invalid `from` field.' },
    );
    const customer = await shop.customer();
    await customer.order([product, 1]);
    await expect
      .poll(() =>
        shop.sql(`select 1 from mail_outbox where due_at > now() + interval '10 minutes'`),
      )
      .toHaveLength(1);
    await shop.sql(`update mail_outbox set created_at = now() - interval '9 days'`);
    await giveUpOldMail(shop.db);
    expect(await mail()).toMatchObject({ fault: 'address', heldCount: 1 });

    await sendTest();
    await expect.poll(mail).toMatchObject({ fault: null, heldCount: 0 });
    expect(resend.inboxOf(customer.credentials.email)).toHaveLength(1);
  });
});

describe('who gets the money', () => {
  test('nothing changes it without the password', async () => {
    for (const changes of [{ pix_key: PIX_KEY }, { infinitepay_handle: 'primeira' }]) {
      const seen = { pix_key: '', infinitepay_handle: '' };
      expect((await admin.send('PATCH', '/api/admin/settings', { changes, seen })).status).toBe(
        400,
      );
    }
    expect((await setHandle('primeira', '', 'outra-senha')).body.error.code).toBe('WRONG_PASSWORD');
    expect((await admin.get('/api/admin/settings')).body).toMatchObject({
      pix_key: '',
      infinitepay_handle: '',
    });
  });

  test('a handle that the provider refuses, or cannot be asked about, is not saved', async () => {
    expect((await setHandle('ninguem', '')).body.error.code).toBe('HANDLE_REFUSED');
    provider.answerOnce('/links', () => new Response(null, { status: 500 }));
    expect((await setHandle('primeira', '')).body.error.code).toBe('HANDLE_UNCHECKED');
    expect([await storedHandle(), (await setup()).state]).toEqual(['', 'simulated']);
  });

  test('an accepted handle replaces the simulator, whose links then pay nothing', async () => {
    const pretend = await buyer.order([product, 1]);
    expect(await isTicked()).toBe(false);

    expect((await setHandle('$primeira', '')).status).toBe(200);
    expect([await isTicked(), (await setup()).state]).toEqual([true, 'accepted']);
    expect((await buyer.pay(pretend.checkoutUrl)).body).toEqual({ paid: false });
    expect(await linkOf(pretend.orderId)).toContain(provider.url);
  });

  test('every owner is told of each change, once', async () => {
    await setPixKey(admin, PIX_KEY);
    await setPixKey(admin, PIX_KEY);
    for (const email of [ADMIN.email, partner.credentials.email]) {
      const notices = () =>
        resend
          .inboxOf(email)
          .filter(({ subject }) => subject.includes('recebimento'))
          .map(({ text }) => /Agora: (.*)/.exec(text)?.[1]);
      await expect.poll(notices).toEqual(['primeira', PIX_KEY]);
    }
  });

  test('a link of the old handle is offered no more, and is still confirmed', async () => {
    const old = await buyer.order([product, 1]);
    expect((await setHandle('segunda', '')).body.error.code).toBe('EDIT_CONFLICT');
    await setHandle('segunda', 'primeira');

    expect(await shownLinkOf(old.orderId)).toBeNull();
    const fresh = await linkOf(old.orderId);
    expect([fresh === old.checkoutUrl, await linkOf(old.orderId)]).toEqual([false, fresh]);
    expect(provider.linksFor(old.orderNsu).map(({ handle }) => handle)).toEqual([
      'primeira',
      'segunda',
    ]);

    const webhook = webhookFor(await payInSimulator(old.checkoutUrl));
    expect((await shop.visitor().post('/api/payments/webhook', webhook)).status).toBe(200);
    expect((await buyer.get(`/api/payments/status?orderNsu=${old.orderNsu}`)).body.paid).toBe(true);
  });

  test('items that the provider refuses go as one line for the total', async () => {
    const refuse = () => new Response(null, { status: 422 });
    provider.answerOnce('/links', () => {
      provider.answerOnce('/links', refuse);
      return refuse();
    });
    const { orderNsu, checkoutUrl } = await buyer.order([product, 3]);
    expect(provider.linksFor(orderNsu).at(-1).items).toEqual([
      { description: expect.stringMatching(/^Pedido #/), quantity: 1, price: 3000 },
    ]);
    expect((await buyer.pay(checkoutUrl)).body).toEqual({ paid: true });
  });

  test('doctor knows the stored handle', async () => {
    const { stdout } = await runCli(['doctor'], {
      ...shop.variables,
      SITE_URL: 'https://loja.example',
    });
    expect(stdout).toMatch(/^ok +Payments go to \$segunda/m);
    expect(stdout).toMatch(/^ok +InfinitePay answers for this handle/m);
  });

  test('the variable wins, and ticks the step only once it is itself accepted', async () => {
    const { orderId, orderNsu } = await buyer.order([product, 1]);
    await restartWith(provider.variables);
    expect(await setup()).toMatchObject({ state: 'unproven', fixedHandle: 'loja-de-teste' });
    expect([await isTicked(), await shownLinkOf(orderId)]).toEqual([false, null]);

    await linkOf(orderId);
    expect(provider.linksFor(orderNsu).at(-1).handle).toBe('loja-de-teste');
    await expect.poll(isTicked).toBe(true);

    provider.answerOnce('/links', () => new Response(null, { status: 404 }));
    expect((await admin.post(`${PAYMENT}/check`)).body.error.code).toBe('HANDLE_REFUSED');
    expect(await isTicked()).toBe(false);
    expect((await admin.post(`${PAYMENT}/check`)).body.state).toBe('accepted');
  });

  test('a public shop turns payment off and on in its cached checkout page', async () => {
    await restartWith({ INFINITEPAY_HANDLE: '', SITE_URL: 'http://loja.example' });
    const isOnline = async () =>
      /isOnline&quot;:\[0,(\w+)/.exec((await shop.visitor().get('/checkout')).text)?.[1];
    expect(await isOnline()).toBe('true');
    await setHandle('', 'segunda');
    expect([await isOnline(), (await setup()).state]).toEqual(['false', 'off']);
    await setHandle('segunda', '');
    expect(await isOnline()).toBe('true');
  });

  test('offline, a stored handle is not used, and a malformed sender stops no start', async () => {
    await restartWith({ INFINITEPAY_API_URL: '', SITE_URL: '', MAIL_FROM: 'Loja a@loja.example' });
    expect(await setup()).toEqual({
      state: 'simulated',
      fixedHandle: null,
      reachesProvider: false,
    });
    expect(await isTicked()).toBe(false);
    expect((await admin.get('/api/admin/setup/mail')).body.fault).toBe('address');
  });
});
