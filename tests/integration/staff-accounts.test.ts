import { describe, expect, test } from 'vitest';
import { createRecoveryLink } from '#features/auth/server/recovery-links.ts';
import { codeFor } from '#tests/support/authenticator.ts';
import type { Client } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { recoveryLinksFor, subjectsFor } from '#tests/support/mail-folder.ts';

const shop = await shopForThisFile();
const owner = await shop.admin();
const NEW_PASSWORD = 'uma-senha-bem-nova';

const pathOf = async (person: Client) =>
  `/api/admin/customers/${(await person.viewer()).customerId}`;
const setAdmin = async (person: Client, isAdmin: boolean) =>
  expect((await owner.post(`${await pathOf(person)}/role`, { isAdmin })).status).toBe(200);
const askForLink = async (issuer: Client, person: Client) =>
  issuer.post(`${await pathOf(person)}/recovery-link`);
const linkFor = async (issuer: Client, person: Client): Promise<string> =>
  (await askForLink(issuer, person)).body.url;

/** `ok`, or the code of the refusal. */
async function use(link: string) {
  const reset = { token: new URL(link).hash.slice(1), password: NEW_PASSWORD };
  return (await shop.visitor().post('/api/auth/recovery/reset', reset)).body.error?.code ?? 'ok';
}

describe('a password link', () => {
  test('for staff is made by an owner alone; for a customer, at the counter too', async () => {
    const clerk = await shop.staff('counter');
    for (const colleague of [owner, clerk, await shop.staff('counter')]) {
      const { status, body } = await askForLink(clerk, colleague);
      expect([status, body.error.code]).toEqual([403, 'LINK_NEEDS_OWNER']);
    }
    expect(await use(await linkFor(clerk, await shop.customer()))).toBe('ok');
    expect(await use(await linkFor(owner, clerk))).toBe('ok');
  });

  test('dies with its issuer’s role, and does not come back with it', async () => {
    const partner = await shop.staff('owner');
    const links = [await linkFor(partner, owner), await linkFor(partner, await shop.customer())];
    const byAnother = await linkFor(owner, await shop.customer());

    for (const isAdmin of [false, true]) {
      await setAdmin(partner, isAdmin);
      for (const link of links) expect(await use(link)).toBe('RECOVERY_LINK_INVALID');
    }
    expect(await use(byAnother)).toBe('ok');
  });

  test('made for a customer dies when they become staff', async () => {
    const customer = await shop.customer();
    const link = await linkFor(await shop.staff('counter'), customer);
    await setAdmin(customer, true);
    expect(await use(link)).toBe('RECOVERY_LINK_INVALID');
  });

  test('that was stored just after a change of role is dead too', async () => {
    const store = async (issuer: Client, person: Client) =>
      createRecoveryLink(
        { db: shop.db, config: { siteUrl: shop.url } },
        { issuerId: (await issuer.viewer()).id, userId: (await person.viewer()).id },
      );
    const byFormerStaff = await store(await shop.customer(), await shop.customer());
    const forNewStaff = await store(await shop.staff('counter'), await shop.staff('owner'));

    expect(await use(byFormerStaff)).toBe('RECOVERY_LINK_INVALID');
    expect(await use(forNewStaff)).toBe('RECOVERY_LINK_INVALID');
  });
});

test('counter staff do not count as the owner who must remain', async () => {
  await shop.sql(
    `update user_roles set role = 'counter' where user_id <> $1`,
    (await owner.viewer()).id,
  );
  const { body } = await owner.post(`${await pathOf(owner)}/role`, { isAdmin: false });
  expect(body.error.code).toBe('LAST_ADMIN');
});

describe('an e-mail', () => {
  const PASSWORD_CHANGED = 'Sua senha foi alterada';
  const TURNED_ON = 'Verificação em duas etapas ativada';
  const TURNED_OFF = 'Verificação em duas etapas desativada';

  async function subjectsSentTo({ credentials }: Client) {
    await expect.poll(() => shop.sql('select from mail_outbox')).toEqual([]);
    return subjectsFor(shop, credentials.email);
  }

  async function enrol(staff: Client): Promise<string[]> {
    const currentPassword = staff.credentials.password;
    const { uri } = (await staff.post('/api/auth/second-factor/begin', { currentPassword })).body;
    const { body } = await staff.post('/api/auth/second-factor/confirm', { code: codeFor(uri) });
    return body.recoveryCodes;
  }

  test('tells staff, and no customer, of a password changed in the profile or by a link', async () => {
    const [clerk, customer] = [await shop.staff('counter'), await shop.customer()];
    for (const person of [clerk, customer]) {
      const change = { currentPassword: person.credentials.password, password: NEW_PASSWORD };
      expect((await person.post('/api/auth/password', change)).status).toBe(200);
      expect(await use(await linkFor(owner, person))).toBe('ok');
    }
    expect(await subjectsSentTo(clerk)).toEqual([PASSWORD_CHANGED, PASSWORD_CHANGED]);
    expect(await subjectsSentTo(customer)).toEqual([]);
  });

  test('follows the use of a mailed link', async () => {
    const partner = await shop.staff('owner');
    const { email } = partner.credentials;
    await shop.visitor().post('/api/auth/recovery', { email });
    await subjectsSentTo(partner);

    expect(await use(recoveryLinksFor(shop, email).join())).toBe('ok');
    expect(await subjectsSentTo(partner)).toEqual(['Recuperação de senha', PASSWORD_CHANGED]);
  });

  test('tells of each change to the second factor', async () => {
    const clerk = await shop.staff('counter');
    const currentPassword = clerk.credentials.password;
    const prove = (action: string, [code]: string[]) =>
      clerk.post(`/api/auth/second-factor/${action}`, { currentPassword, code });

    const renewed = await prove('recovery-codes', await enrol(clerk));
    await prove('turn-off', renewed.body.recoveryCodes);
    expect(await subjectsSentTo(clerk)).toEqual([
      TURNED_ON,
      'Novos códigos de recuperação',
      TURNED_OFF,
    ]);
  });

  test('tells of what the command line changed', async () => {
    const partner = await shop.staff('owner');
    await enrol(partner);
    await shop.cli('admin', partner.credentials.email);
    expect(await subjectsSentTo(partner)).toEqual([TURNED_ON, PASSWORD_CHANGED, TURNED_OFF]);
  });
});
