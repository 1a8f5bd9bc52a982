import { subjectsFor } from '#tests/support/mail-folder.ts';
import { startResend } from '#tests/support/resend.ts';
import { ADMIN, startWarmShop } from '#tests/support/shop.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';

test('the set-up tabs say what really happens @phone', async ({ page, shop }) => {
  await browseAs(page, await shop.admin());
  await page.goto('/admin/settings?tab=pix');
  await expect(page.getByText('O pagamento é simulado')).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Pagamento' })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Emails' }).click();
  await page.getByRole('button', { name: 'Enviar email de teste' }).click();
  await expect(page.getByText('Nenhum email foi enviado')).toBeVisible();
  expect(subjectsFor(shop, ADMIN.email)).toContain('Email de teste');
});

test('a test e-mail that is accepted ends the warning about the sender @phone', async ({
  page,
}) => {
  const resend = await startResend();
  const shop = await startWarmShop(resend.variables);
  try {
    await shop.sql(
      `insert into mail_outbox (kind, about_id, held_for, due_at)
       values ('order_received', gen_random_uuid(), 'domain', now() + interval '2 minutes')`,
    );
    await browseAs(page, await shop.admin());
    await page.goto(`${shop.url}/admin/settings?tab=email`);
    const warning = page.getByText('1 email sem enviar');
    await expect(warning).toBeVisible();

    await page.getByRole('button', { name: 'Enviar email de teste' }).click();
    await expect(page.getByText('vai tentar de novo os que ficaram sem enviar')).toBeVisible();
    await expect(warning).toBeHidden();
  } finally {
    await page.close();
    await Promise.all([shop.stop(), resend.stop()]);
  }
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
