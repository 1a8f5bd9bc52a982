import { join } from 'node:path';
import { expect, test } from 'vitest';
import { codeFor } from '#tests/support/authenticator.ts';
import type { Client } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { ADMIN } from '#tests/support/shop.ts';

const shop = await shopForThisFile();
const owner = await shop.admin();
const API = '/api/auth/second-factor';

const isSignedIn = async (client: Client) =>
  (await client.get('/api/auth/viewer')).body.viewer !== null;
const errorOf = async (call: ReturnType<Client['post']>) => (await call).body.error?.code;

async function newAdmin() {
  const admin = await shop.staff('owner');
  const { id } = await admin.viewer();

  /** `ok`, or the code with which Auth.js refuses, in which case there must be no session. */
  async function logIn(fields: { code?: string; password?: string } = {}) {
    const client = shop.visitor();
    const next = await client.authJs('callback/credentials', { ...admin.credentials, ...fields });
    const refusal = next.searchParams.get('code');
    expect(await isSignedIn(client)).toBe(refusal === null);
    return refusal ?? 'ok';
  }

  const actions = async () =>
    (await owner.get(`/api/admin/audit?actor=${id}`)).body.items.map(
      ({ action }: { action: string }) => action,
    );
  return { admin, id, logIn, actions, currentPassword: admin.credentials.password };
}

async function enrolledAdmin() {
  const person = await newAdmin();
  const { admin, currentPassword } = person;
  const { uri } = (await admin.post(`${API}/begin`, { currentPassword })).body;
  const { recoveryCodes } = (await admin.post(`${API}/confirm`, { code: codeFor(uri) })).body;
  return { ...person, uri, recoveryCodes };
}

test('enrolling takes the password and a first code, and ends the other sessions', async () => {
  const { admin, logIn, actions, currentPassword } = await newAdmin();
  expect(await errorOf(admin.post(`${API}/begin`, { currentPassword: 'errada' }))).toBe(
    'WRONG_PASSWORD',
  );
  const { uri, secret } = (await admin.post(`${API}/begin`, { currentPassword })).body;
  expect(new URL(uri).searchParams.get('secret')).toBe(secret);
  expect(await errorOf(admin.post(`${API}/confirm`, { code: codeFor(uri, 5) }))).toBe('WRONG_CODE');
  const otherDevice = await shop.visitor().signIn(admin.credentials);

  const code = codeFor(uri);
  const { recoveryCodes } = (await admin.post(`${API}/confirm`, { code })).body;
  expect(new Set(recoveryCodes).size).toBe(10);
  expect([await isSignedIn(admin), await isSignedIn(otherDevice)]).toEqual([true, false]);
  expect((await admin.get(API)).body).toEqual({ isOn: true, recoveryCodesLeft: 10 });
  expect(await errorOf(admin.post(`${API}/begin`, { currentPassword }))).toBe('SECOND_FACTOR_ON');
  expect(await errorOf(admin.post(`${API}/confirm`, { code: codeFor(uri, 1) }))).toBe(
    'SECOND_FACTOR_ON',
  );

  expect(await logIn()).toBe('code_required');
  expect(await logIn({ code })).toBe('wrong_code');
  expect(await logIn({ code: codeFor(uri, 1), password: 'errada' })).toBe('credentials');
  expect(await actions()).toEqual(['second_factor.enabled']);
  const stored = JSON.stringify(await shop.sql('select * from recovery_codes')).replaceAll('-', '');
  expect(stored).not.toContain(recoveryCodes[0].replaceAll('-', ''));
});

test('a code of either kind lets in one of two who send it at once', async () => {
  const { admin, logIn, actions, uri, recoveryCodes } = await enrolledAdmin();
  const asShown = codeFor(uri, 1).replace(/^.../, '$& ');
  const asTyped = recoveryCodes[0].toUpperCase().replaceAll('-', ' ');
  for (const code of [asShown, asTyped]) {
    const outcomes = await Promise.all([logIn({ code }), logIn({ code })]);
    expect(outcomes.sort()).toEqual(['ok', 'wrong_code']);
  }
  expect((await admin.get(API)).body.recoveryCodesLeft).toBe(9);
  expect(await actions()).toEqual(['second_factor.code_spent', 'second_factor.enabled']);
});

test('new recovery codes, and turning it off, take the password and a code', async () => {
  const { admin, logIn, actions, currentPassword, uri, recoveryCodes } = await enrolledAdmin();
  const [code, laterCode] = recoveryCodes;
  for (const path of [`${API}/recovery-codes`, `${API}/turn-off`]) {
    expect(await errorOf(admin.post(path, { currentPassword: 'errada', code }))).toBe(
      'WRONG_PASSWORD',
    );
    expect(await errorOf(admin.post(path, { currentPassword, code: codeFor(uri, 5) }))).toBe(
      'WRONG_CODE',
    );
  }

  const renewed = await admin.post(`${API}/recovery-codes`, {
    currentPassword,
    code: codeFor(uri, 1),
  });
  expect(await logIn({ code: laterCode })).toBe('wrong_code');
  await admin.post(`${API}/turn-off`, { currentPassword, code: renewed.body.recoveryCodes[0] });
  expect(await logIn()).toBe('ok');
  expect((await admin.get(API)).body).toEqual({ isOn: false, recoveryCodesLeft: 0 });
  expect(await actions()).toEqual(
    ['disabled', 'code_spent', 'codes_renewed', 'enabled'].map((what) => `second_factor.${what}`),
  );
});

test('guesses run out for the account, and the command line is the way back in', async () => {
  const { admin, logIn, uri, recoveryCodes } = await enrolledAdmin();
  const guess = () => logIn({ code: codeFor(uri, 5) });
  const guesses = await Promise.all(Array.from({ length: 6 }, guess));
  expect(guesses.sort()).toEqual(['too_many_attempts', ...Array(5).fill('wrong_code')]);
  expect(await logIn({ code: codeFor(uri, 1) })).toBe('too_many_attempts');

  // A quarter of an hour later, with the day's guesses all but spent. A login gives none back.
  await shop.sql(`delete from throttles where ends_at < now() + interval '1 hour'`);
  await shop.sql('update throttles set attempts = 19');
  expect(await logIn({ code: recoveryCodes[0] })).toBe('ok');
  expect([await guess(), await guess()]).toEqual(['wrong_code', 'too_many_attempts']);

  const { stdout } = await shop.cli('admin', admin.credentials.email);
  expect(stdout).toContain('Two-step verification was turned off');
  expect(stdout).not.toContain('No account had this address');
  expect(await logIn({ password: ADMIN.password })).toBe('ok');
  expect((await owner.get('/api/admin/audit?actor=cli')).body.items[0].details).toEqual([
    { label: 'Verificação em duas etapas', before: 'Sim', after: 'Não' },
  ]);
});

test('another admin gets past it neither by a recovery link nor by the role; anonymising removes it', async () => {
  const { admin, id, logIn } = await enrolledAdmin();
  const customer = `/api/admin/customers/${(await admin.viewer()).customerId}`;
  await owner.post(`${customer}/role`, { isAdmin: false });
  const token = new URL((await owner.post(`${customer}/recovery-link`)).body.url).hash.slice(1);
  const [visitor, password] = [shop.visitor(), 'uma-senha-nova'];
  await visitor.post('/api/auth/recovery/reset', { token, password });
  expect([await isSignedIn(visitor), await logIn({ password })]).toEqual([false, 'code_required']);

  await owner.post(`${customer}/anonymise`);
  for (const table of ['second_factors', 'recovery_codes']) {
    expect(await shop.sql(`select from ${table} where user_id = $1`, id)).toEqual([]);
  }
});

test('a backup restored under another AUTH_SECRET keeps the factor, its codes and the log', async () => {
  const { logIn, actions, uri, recoveryCodes } = await enrolledAdmin();
  const file = join(shop.dataDir, 'loja.backup');
  await shop.cli('backup', file);
  await shop.sql('delete from second_factors');
  Object.assign(shop.variables, { AUTH_SECRET: 'a-secret-of-another-machine-0123456789' });
  await shop.cli('restore', file, '--force');
  await shop.restart();
  expect(await isSignedIn(owner)).toBe(false);

  expect(await logIn()).toBe('code_required');
  expect(await logIn({ code: codeFor(uri, 1) })).toBe('ok');
  expect(await logIn({ code: recoveryCodes[0] })).toBe('ok');
  await owner.signIn(ADMIN);
  expect(await actions()).toEqual(['second_factor.code_spent', 'second_factor.enabled']);
});
