import type { Page } from 'playwright/test';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';

async function enter(page: Page, text: string) {
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

test('Balcão sells ten lines by keyboard, then quotes, and the customer accepts and pays @phone', async ({
  page,
  shop,
  context,
}) => {
  const codes = ['7890000000011', '7890000000028', '7890000000035'];
  const names = ['Trincha Xaréu', 'Rolo Xaréu', 'Balde Xaréu'];
  await Promise.all(
    codes.map((barcode, index) => shop.product({ name: names[index], barcode, priceCents: 1000 })),
  );
  for (const name of [
    'Cal Tucunaré',
    'Gesso Tucunaré',
    'Rejunte Tucunaré',
    'Prego Tucunaré',
    'Lixa Tucunaré',
    'Arame Tucunaré',
  ])
    await shop.product({ name, priceCents: 2000 });
  await browseAs(page, await shop.staff('counter'));
  await page.goto('/admin/sales/new');
  const field = page.getByRole('combobox', { name: 'Produto, código de barras' });
  const lines = page.getByRole('list', { name: 'Itens da venda' }).getByRole('listitem');
  const total = page.getByRole('status', { name: 'Total' });
  await expect(field).toBeFocused();

  // A scanner does not wait for an answer, and neither does a practised hand.
  for (const typed of [...codes, codes[0], '2 cal tucunare', '3*gesso tucunare'])
    await enter(page, typed);
  await expect(lines).toHaveText([/Trincha/, /Rolo/, /Balde/, /Cal /, /Gesso/]);

  await page.keyboard.type('rejunte tucunare');
  await expect(page.getByRole('option', { name: /Item avulso/ })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Quantidade de Rejunte')).toBeFocused();
  await enter(page, '4');

  await page.keyboard.type('3 corte de ferro');
  await expect(page.getByRole('option', { name: /Item avulso/ })).toBeVisible();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Preço de corte de ferro')).toBeFocused();
  await enter(page, '2,50');

  await page.keyboard.insertText(
    'Bom dia!\n1 prego tucunare\n1 lixa tucunare\n1 arame tucunare\n2 xyzw',
  );
  await expect(lines).toHaveCount(10);
  await page.reload();
  await expect(total).toHaveText('R$ 287,50');
  // All ten lines at once: a field that has scrolled half under a sticky bar would count as too small.
  const viewport = page.viewportSize() ?? { width: 360, height: 740 };
  await page.setViewportSize({ ...viewport, height: 2400 });
  await expectAccessible(page);
  await page.setViewportSize(viewport);

  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('alert')).toContainText('itens a conferir');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(field).toBeFocused();
  await page.keyboard.press('Enter');
  await enter(page, '31977771234');
  await enter(page, 'Zé da Obra');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(page.getByRole('radio', { name: 'Dinheiro' })).toBeChecked();
  await page.keyboard.press('Control+Enter');

  await expect(page.getByText(/Venda #\w+ registrada: R\$ 287,50/)).toBeInViewport();
  await expect(page.getByRole('link', { name: 'Folha do pedido' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'WhatsApp' })).toHaveAttribute(
    'href',
    /5531977771234/,
  );
  await expect(field).toBeFocused();

  await page.getByRole('heading', { name: 'Nova venda' }).click();
  await enter(page, `10*${codes[0]}`);
  await page.getByLabel('Telefone').fill('3197777');
  await page.getByRole('option', { name: /Zé da Obra/ }).click();
  await page.getByRole('radio', { name: 'Orçamento' }).check();
  await page.getByLabel('CEP').fill('30130010');
  await expect(page.getByLabel('Cidade')).not.toBeEmpty();
  await page.getByLabel('Número').fill('40');
  await page.getByLabel('Frete').fill('25');
  await page.getByLabel('Desconto').fill('5');
  await expect(total).toHaveText('R$ 120,00');
  await page.getByRole('button', { name: 'Criar orçamento' }).click();
  await expect(page.getByRole('link', { name: 'Enviar pelo WhatsApp' })).toBeVisible();

  await page.getByRole('link', { name: 'Refazer' }).click();
  await page.getByLabel('Quantidade de Trincha').fill('20');
  await expect(total).toHaveText('R$ 215,00');
  await page.getByRole('button', { name: 'Criar orçamento' }).click();
  const chat = await page.getByRole('link', { name: 'Enviar pelo WhatsApp' }).getAttribute('href');
  const link = new URL(chat ?? '').searchParams.get('text')?.split('\n').at(-1) ?? '';
  await page.goto('/admin/quotes');
  await expect(page.getByRole('row', { name: /Zé da Obra/ })).toHaveText([
    /Em aberto/,
    /Encerrado/,
  ]);

  await context.clearCookies();
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Seu orçamento' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Aceitar e pagar' }).click();
  await page.getByRole('button', { name: /Pagar com Pix/i }).click();
  await expect(page.getByRole('heading', { name: /Confirmado/i })).toBeVisible();
  await page.goto(link);
  await expect(page.getByText('Orçamento aceito')).toBeVisible();
});
