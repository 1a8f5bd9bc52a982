import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { photoFolder } from '#host/data/photo-folder.ts';
import { ADMIN } from '#tests/support/shop.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';

test(
  'the owner sees a failure, makes a backup and downloads it with the password',
  { tag: '@phone' },
  async ({ page, shop, expectedErrors }) => {
    // Large enough to come in two pieces.
    await photoFolder(shop.dataDir).put('large', randomBytes(4_500_000));
    await shop.sql(`
      insert into backup_attempt (reason, state) values ('daily', 'failed')
      on conflict (is_only_row) do update set state = 'failed', started_at = now()`);
    await browseAs(page, await shop.admin());
    await page.goto('/admin');
    await expect(page.getByText('A última cópia de segurança falhou')).toBeVisible();

    await page.getByRole('link', { name: 'Ver cópias' }).click();
    await page.getByRole('button', { name: 'Fazer cópia agora' }).click();
    const made = page.getByRole('listitem').filter({ hasText: 'Pedida no painel' });
    await expect(made).toBeVisible({ timeout: 60_000 });
    await expectAccessible(page);

    expectedErrors.push(/400/);
    await made.getByRole('button', { name: 'Baixar' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Sua senha').fill('errada');
    await dialog.getByRole('button', { name: 'Baixar cópia' }).click();
    await expect(dialog.getByText('Senha atual incorreta')).toBeVisible();

    await dialog.getByLabel('Sua senha').fill(ADMIN.password);
    const downloading = page.waitForEvent('download');
    await dialog.getByRole('button', { name: 'Baixar cópia' }).click();
    const file = await downloading;
    const kept = readFileSync(join(shop.dataDir, 'backups', file.suggestedFilename()));
    expect(readFileSync(await file.path()).equals(kept)).toBe(true);

    await page.goto('/admin');
    await expect(page.getByText('Última cópia de segurança: há menos de uma hora.')).toBeVisible();
    await expect(page.getByText('A última cópia de segurança falhou')).toBeHidden();
  },
);
