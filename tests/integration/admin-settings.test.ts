import { expect, test } from 'vitest';
import { saveProducts } from '#features/catalog/server/save-products.ts';
import { marginTiersFrom, salePriceFor } from '#features/pricing/margin-tiers.ts';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { siteForThisFile } from '#tests/support/local-site.ts';

const netlify = await siteForThisFile((_, response) => response.end());
const shop = await shopForThisFile({ NETLIFY_BUILD_HOOK: `${netlify.url}/hook` });
const admin = await shop.admin();

const settings = async () => (await admin.get('/api/admin/settings')).body;
const page = async (path: string) => (await shop.visitor().get(path)).text;
const save = async (route: string, changes: object, seen?: object) =>
  admin.send('PATCH', `/api/admin/${route}`, { changes, seen: seen ?? (await settings()) });

test('a setting reaches the cached pages, and untouched made-up ones do not stand in its way', async () => {
  await shop.change((tx) => saveSettings(tx, { contact_phone: '(00) 0000-0000' }));
  expect(await page('/')).not.toContain('CNPJ 11');
  const saved = await save('settings', {
    legal_cnpj: '11222333000181',
    contact_whatsapp: '+55 31 988880000',
  });
  expect(saved.body).toMatchObject({
    contact_phone: '(00) 0000-0000',
    contact_whatsapp: '(31) 98888-0000',
  });
  expect(await page('/')).toContain('CNPJ 11.222.333/0001-81');
  expect((await save('settings', { legal_cnpj: '' }, { legal_cnpj: 'antigo' })).status).toBe(409);
});

test.each([
  ['settings', 'legal_cnpj', '11222333000180'],
  ['settings', 'contact_phone', '123'],
  ['settings', 'facebook_url', 'javascript:alert(1)'],
  ['settings', 'unpaid_order_hours', '0'],
  ['settings', 'margin_tier1_percent', '10'],
  ['pricing', 'margin_tier1_percent', '-5'],
  ['pricing', 'margin_tier2_max', '10,00'],
])('%s refuses %s of %j', async (route, key, value) => {
  const before = await settings();
  expect((await save(route, { [key]: value })).status).toBe(400);
  expect(await settings()).toEqual(before);
});

test('recalculating does what the preview said, to the centavo, and spares fixed prices', async () => {
  const costs = [
    ...Array.from({ length: 1500 }, (_, index) => index + 1),
    5000,
    5001,
    123_456,
    123_457,
    7e9,
    MAX_PRICE_CENTS,
  ];
  await shop.change((tx) =>
    saveProducts(
      tx,
      costs.map((costCents) => ({ reference: `C${costCents}`, name: 'Prego', costCents })),
    ),
  );
  const fixed = await shop.product({ costCents: 500, priceCents: 777 });
  const changes = {
    margin_tier1_percent: '12,5%',
    margin_tier2_percent: '66,67',
    margin_tier3_max: '1.234,56',
    margin_tier4_percent: '50',
  };
  const preview = (
    await admin.post('/api/admin/pricing/preview', { changes, seen: await settings() })
  ).body;
  expect(preview).toMatchObject({ fixed: 1 });
  expect(preview.largest[0]).toMatchObject({ fromCents: 9_450_000_000, toCents: MAX_PRICE_CENTS });
  expect((await settings()).margin_tier1_percent).toBe('80');

  expect((await save('pricing', changes)).body.updated).toBe(preview.raised + preview.lowered);
  const tiers = marginTiersFrom(await settings());
  expect(tiers.capped[0].marginBasisPoints).toBe(1250);
  const rows = await shop.sql(
    `select price_cents::float8 from products where pricing = 'margin' order by cost_cents`,
  );
  expect(rows.map((row) => row.price_cents)).toEqual(
    costs.map((cost) => salePriceFor(cost, tiers)),
  );
  expect((await admin.get(`/api/admin/products/${fixed.id}`)).body.priceCents).toBe(777);
});

test('nothing that a shopper can ask for holds a cost or a margin', async () => {
  await save('pricing', { margin_tier3_percent: '47,13' });
  const product = await shop.product({
    name: 'Betoneira',
    costCents: 86_429,
    brand: 'Durax',
    categoryPath: ['Máquinas'],
    isFeatured: true,
  });
  const customer = await shop.customer();
  const { orderId } = await customer.order([product, 1]);
  for (const path of [
    '/',
    '/produtos?search=betoneira',
    '/ofertas',
    '/marca/durax',
    '/categoria/maquinas',
    `/produto/${product.id}`,
    '/termos',
    '/api/settings',
    '/api/catalog/products?search=betoneira',
    `/api/catalog/products/${product.id}`,
    `/api/catalog/lookup?ids=${product.id}`,
    `/api/orders/${orderId}`,
    '/api/account/orders',
  ]) {
    const { status, text } = await customer.get(path);
    const leak = /\b864[.,]?29\b|\b47[.,]13\b|cost_?cents|margin_?(tier|basis)|"pricing"/i.exec(
      text,
    )?.[0];
    expect({ path, status, leak }).toEqual({ path, status: 200, leak: undefined });
  }
});

test('a saved page is live at once, just as the preview showed it', async () => {
  const { items } = (await admin.get('/api/admin/pages')).body;
  const about = items.find(({ pageKey }: { pageKey: string }) => pageKey === 'sobre');
  const content =
    'A **{{company_name}}** [abre](javascript:1) cedo {{margin_tier1_percent}}<script>1</script>';
  await page('/sobre');

  const { html } = (await admin.post('/api/admin/pages/preview', { title: 'Sobre', content })).body;
  expect(html).toBe(
    '<p>A <strong>Minha Loja</strong> <a>abre</a> cedo {{margin_tier1_percent}}1</p>',
  );
  const saved = await save(`pages/${about.id}`, { content }, { content: about.content });
  expect(await page('/sobre')).toContain(html);
  expect(await page('/sobre')).toContain(`data-revision="${saved.body.revision}"`);
  expect(
    (await save(`pages/${about.id}`, { content: 'Outro' }, { content: about.content })).status,
  ).toBe(409);
});

test('rebuilding renders every page anew and calls the build hook', async () => {
  await page('/termos');
  await shop.sql(`update page_contents set content = 'Mudou por fora' where page_key = 'termos'`);
  expect(await page('/termos')).not.toContain('Mudou por fora');

  expect((await admin.post('/api/admin/rebuild')).body.deploy).toBe('requested');
  const { text, headers } = await shop.visitor().get('/termos');
  expect(text).toContain('Mudou por fora');
  expect(headers.get('Cache-Status')).toContain('hit');
  expect(netlify.requests).toEqual(['POST /hook']);
});
