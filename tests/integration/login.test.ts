import { beforeEach, describe, expect, test } from 'vitest';
import { createRecoveryLink } from '#features/auth/server/recovery-links.ts';
import { countAttempt, forgetOldAttempts, type Counter } from '#server/throttle.ts';
import type { Client } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { recoveryLinksFor } from '#tests/support/mail-folder.ts';

const shop = await shopForThisFile({ TRUSTED_PROXY: '127.0.0.1' });
beforeEach(() => shop.sql('delete from throttles'));

const ELSEWHERE = { 'X-Forwarded-For': '192.0.2.7' };
const isSignedIn = async (client: Client) =>
  (await client.get('/api/auth/viewer')).body.viewer !== null;
const anotherDevice = ({ credentials }: Client) => shop.visitor().signIn(credentials);
const idOf = async (client: Client): Promise<string> =>
  (await client.get('/api/auth/viewer')).body.viewer.id;
const makeAdmin = async (client: Client) =>
  shop.sql(`insert into user_roles (user_id, role) values ($1, 'owner')`, await idOf(client));
const signUp = (email: string, headers = {}) =>
  shop
    .visitor()
    .post('/api/auth/sign-up', { fullName: 'Ana', email, password: 'segredo' }, headers);

/** `ok`, or the code with which Auth.js refuses. */
async function tryLogin(email: string, password: string, headers = {}) {
  const client = shop.visitor();
  const { csrfToken } = (await client.get('/api/auth/csrf')).body;
  const form = new URLSearchParams({ email, password, csrfToken });
  const { body } = await client.post('/api/auth/callback/credentials', form, {
    'X-Auth-Return-Redirect': '1',
    ...headers,
  });
  return (
    new URL(body.url).searchParams.get('code') ?? ((await isSignedIn(client)) ? 'ok' : body.url)
  );
}

/** Stands for earlier attempts, each of which would cost a password hash. */
async function spend(counter: Counter, attempts: number) {
  for (let count = 0; count < attempts; count++) await countAttempt(shop.db, counter);
}

describe('signing up and in', () => {
  test('an e-mail has one account, whatever its case and however many ask at once', async () => {
    const answers = await Promise.all([
      signUp(' Bia@Cliente.example'),
      signUp('bia@cliente.EXAMPLE'),
    ]);
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 409]);
    expect(answers.find(({ status }) => status === 409)?.body.error.message).toBe(
      'Este email já está cadastrado',
    );
    expect(await tryLogin('BIA@cliente.example', 'segredo')).toBe('ok');
    expect(await tryLogin('bia@cliente.example', 'Segredo')).toBe('credentials');
    expect(await tryLogin('ninguem@cliente.example', 'segredo')).toBe('credentials');
  });

  test('a copy of the cookie is worthless after signing out, and the header is told', async () => {
    const [customer, copy] = [await shop.customer(), shop.visitor()];
    for (const [name, value] of customer.cookies) copy.cookies.set(name, value);
    expect(await isSignedIn(copy)).toBe(true);
    await customer.authJs('signout');

    expect((await copy.get('/api/auth/session')).body).toBeNull();
    expect(await isSignedIn(copy)).toBe(false);
    expect(copy.cookies.has('viewer')).toBe(false);
  });

  test("the other devices can be signed out, or all, and nobody else's", async () => {
    const [phone, stranger] = [await shop.customer(), await shop.customer()];
    const laptop = await anotherDevice(phone);
    await phone.post('/api/auth/end-sessions', { scope: 'others' });
    expect(await Promise.all([phone, laptop].map(isSignedIn))).toEqual([true, false]);
    await phone.post('/api/auth/end-sessions', { scope: 'all' });
    expect(await Promise.all([phone, stranger].map(isSignedIn))).toEqual([false, true]);
  });

  test('a change of role holds from the next request', async () => {
    const customer = await shop.visitor().signUp(undefined, '123456789012');
    await makeAdmin(customer);
    expect((await customer.get('/api/admin/orders')).status).toBe(200);
    await shop.sql('delete from user_roles where user_id = $1', await idOf(customer));
    expect((await customer.get('/api/admin/orders')).status).toBe(403);
  });
});

describe('changing the password', () => {
  const change = (client: Client, currentPassword: string, password: string) =>
    client.post('/api/auth/password', { currentPassword, password });

  test('takes the current one, and ends the other sessions and any recovery link', async () => {
    const phone = await shop.customer();
    const laptop = await anotherDevice(phone);
    const token = await tokenFor(phone);
    expect((await change(phone, 'errada', 'nova-senha')).body.error.message).toBe(
      'Senha atual incorreta',
    );
    expect((await change(phone, 'segredo', 'nova-senha')).status).toBe(200);

    expect(await Promise.all([phone, laptop].map(isSignedIn))).toEqual([true, false]);
    expect(await tryLogin(phone.credentials.email, 'segredo')).toBe('credentials');
    expect(await tryLogin(phone.credentials.email, 'nova-senha')).toBe('ok');
    expect((await reset(token, 'outra-senha')).status).toBe(400);
  });

  test('is what opens the back office to a new admin whose password is short', async () => {
    const { orderId } = await (await shop.customer()).order([await shop.product(), 1]);
    const clerk = await shop.visitor().signUp(undefined, '12345678901');
    await makeAdmin(clerk);
    const paths = ['/admin', '/api/admin/orders', `/api/orders/${orderId}`];
    const statuses = () => Promise.all(paths.map(async (path) => (await clerk.get(path)).status));

    expect(await statuses()).toEqual([302, 403, 404]);
    await change(clerk, '12345678901', '123456789012');
    expect(await statuses()).toEqual([200, 200, 200]);
  });

  test('asks 6 characters of a customer and 12 of an admin, by link too', async () => {
    const person = await shop.customer();
    expect((await change(person, 'segredo', '12345')).body.error.message).toBe(
      'A senha deve ter pelo menos 6 caracteres',
    );
    await makeAdmin(person);
    const token = await tokenFor(person);
    for (const answer of [
      await change(person, 'segredo', '12345678901'),
      await reset(token, '12345678901'),
    ]) {
      expect(answer.body.error.message).toBe('A senha deve ter pelo menos 12 caracteres');
    }
    expect((await reset(token, '123456789012')).status).toBe(200);
  });
});

const askRecovery = (email: string, headers = {}) =>
  shop.visitor().post('/api/auth/recovery', { email }, headers);
const reset = (token: string, password: string) =>
  shop.visitor().post('/api/auth/recovery/reset', { token, password });

async function tokenFor(client: Client) {
  const link = await createRecoveryLink(
    { db: shop.db, config: { siteUrl: shop.url } },
    { userId: await idOf(client), issuerId: null },
  );
  return new URL(link).hash.slice(1);
}

describe('recovery', () => {
  test('answers alike for any e-mail, and mails a link that works once and ends every session', async () => {
    const customer = await shop.customer();
    const { email } = customer.credentials;
    const [unknown, known] = [
      await askRecovery('ninguem@cliente.example'),
      await askRecovery(email),
    ];
    expect([known.status, known.text]).toEqual([unknown.status, unknown.text]);
    await expect.poll(() => recoveryLinksFor(shop, email)).toHaveLength(1);
    const token = new URL(recoveryLinksFor(shop, email).join()).hash.slice(1);
    expect(JSON.stringify(await shop.sql('select * from recovery_links'))).not.toContain(token);

    await spend(['loginByEmailAndNetwork', email, '127.0.0.1'], 10);
    const passwords = ['primeira', 'segunda'];
    const statuses = (await Promise.all(passwords.map((password) => reset(token, password)))).map(
      ({ status }) => status,
    );
    expect(new Set(statuses)).toEqual(new Set([200, 400]));
    expect(await isSignedIn(customer)).toBe(false);
    expect(await tryLogin(email, passwords[statuses.indexOf(200)] ?? '')).toBe('ok');
  });

  test('refuses a link that has expired, or whose account was erased', async () => {
    const [late, erased] = [await shop.customer(), await shop.customer()];
    const tokens = [await tokenFor(late), await tokenFor(erased), 'inventado'];
    await shop.sql(
      'update recovery_links set expires_at = now() where user_id = $1',
      await idOf(late),
    );
    await (
      await shop.admin()
    ).post(`/api/admin/customers/${(await erased.viewer()).customerId}/anonymise`);
    for (const token of tokens) {
      expect((await reset(token, 'nova-senha')).body.error.code).toBe('RECOVERY_LINK_INVALID');
    }
  });
});

describe('limits', () => {
  test('ten wrong passwords, even at once, stop that address for a while but not the owner elsewhere', async () => {
    const { email, password } = (await shop.customer()).credentials;
    const guesses = await Promise.all(
      Array.from({ length: 12 }, () => tryLogin(email, 'errada', ELSEWHERE)),
    );
    expect(guesses.filter((outcome) => outcome === 'credentials')).toHaveLength(10);
    expect(await tryLogin(email, password, ELSEWHERE)).toBe('too_many_attempts');
    expect(await tryLogin(email, password)).toBe('ok');

    await shop.sql('update throttles set ends_at = now()');
    expect(await tryLogin(email, password, ELSEWHERE)).toBe('ok');
    await forgetOldAttempts(shop.db);
    expect(await shop.sql('select attempts from throttles')).toEqual([{ attempts: 0 }]);
  });

  test('an address gets 100 failed logins over all accounts, and good ones do not count', async () => {
    const { email, password } = (await shop.customer()).credentials;
    await spend(['loginByNetwork', '127.0.0.1'], 99);
    expect(await tryLogin(email, password)).toBe('ok');
    expect(await tryLogin('outra@cliente.example', 'errada')).toBe('credentials');
    expect(await tryLogin(email, password)).toBe('too_many_attempts');
  });

  test('an address gets 30 sign-ups an hour', async () => {
    await spend(['signUpByNetwork', '127.0.0.1'], 29);
    expect((await signUp('trinta@cliente.example')).status).toBe(201);
    const refused = await signUp('mais@cliente.example');
    expect(refused.status).toBe(429);
    expect(refused.body.error.message).toMatch(
      /^Muitas tentativas\. Tente novamente em \d+ minutos\.$/,
    );
    expect((await signUp('mais@cliente.example', ELSEWHERE)).status).toBe(201);
  });

  test('an address asks for five recovery links an hour for one e-mail, and twenty in all', async () => {
    const statuses = [];
    for (let count = 0; count < 21; count++) {
      statuses.push((await askRecovery(`${count < 6 ? 'alvo' : count}@cliente.example`)).status);
    }
    expect(statuses.flatMap((status, index) => (status === 202 ? [] : [[index, status]]))).toEqual([
      [5, 429],
      [20, 429],
    ]);
  });

  test('a stranger who keeps asking does not stop the owner of an e-mail from recovering', async () => {
    const email = 'dona@cliente.example';
    for (let count = 0; count < 15; count++) await askRecovery(email, ELSEWHERE);
    expect((await askRecovery(email, ELSEWHERE)).status).toBe(429);
    expect((await askRecovery(email)).status).toBe(202);
  });

  test('a borrowed session cannot guess the current password for long', async () => {
    const customer = await shop.customer();
    await spend(['passwordChangeByUser', await idOf(customer)], 9);
    const guess = (currentPassword: string) =>
      customer.post('/api/auth/password', { currentPassword, password: 'nova-senha' });
    expect([(await guess('errada')).status, (await guess('segredo')).status]).toEqual([400, 429]);
  });
});
