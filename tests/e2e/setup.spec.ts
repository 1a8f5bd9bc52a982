import { subjectsFor } from '#tests/support/mail-folder.ts';
import { ADMIN } from '#tests/support/shop.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';

test('the set-up tabs say what really happens @phone', async ({ page, shop }) => {
  await browseAs(page, await shop.admin());
  await page.goto('/admin/settings?tab=pix');
  await expect(page.getByText('O pagamento é simulado')).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole('button', { name: 'Informar InfiniteTag' }).click();
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'Emails' }).click();
  await page.getByRole('button', { name: 'Enviar email de teste' }).click();
  await expect(page.getByText('Nenhum email foi enviado')).toBeVisible();
  expect(subjectsFor(shop, ADMIN.email)).toContain('Email de teste');
});

test('an idle tab stops asking for orders, says so, and asks again when touched @phone', async ({
  page,
  shop,
}) => {
  await browseAs(page, await shop.admin());
  await page.clock.install();
  await page.goto('/admin/orders');
  await expect(page.getByRole('button', { name: /A enviar \(/ })).toBeVisible();
  await page.clock.fastForward('16:00');
  const notice = page.getByText('Atualização pausada');
  await expect(notice).toBeVisible();

  // Counted in the page, where a call is seen at once.
  const asked = await page.evaluateHandle(() => {
    const [calls, ownFetch] = [{ count: 0 }, fetch];
    window.fetch = (...request) => {
      calls.count++;
      return ownFetch(...request);
    };
    return calls;
  });
  await page.clock.runFor('01:00');
  expect(await asked.jsonValue()).toEqual({ count: 0 });

  const askedAgain = page.waitForResponse('**/api/admin/orders/activity');
  await page.keyboard.press('Shift');
  await askedAgain;
  await expect(notice).toBeHidden();
});
