import { expect, test } from 'vitest';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { importCommands } from '#tests/support/import-commands.ts';
import { importDesk } from '#tests/support/import-desk.ts';
import { orderDesk } from '#tests/support/order-desk.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const desk = importDesk(admin);
const previewOf = async (...lines: string[]) => (await desk.stage(lines)).preview;

test('a new cost above a running offer is a warning, and above an ended one is not', async () => {
  const offerUntil = (offerEndsAt: string) =>
    shop.product({ priceCents: 10_000, costCents: 6000, offerPriceCents: 8000, offerEndsAt });
  const [running, ended] = [
    await offerUntil('2100-01-01T03:00:00.000Z'),
    await offerUntil('2020-01-01T03:00:00.000Z'),
  ];
  const { warnings } = await previewOf(
    'Código;Preço;Custo',
    `${running.reference};160,00;120,00`,
    `${ended.reference};160,00;120,00`,
  );
  expect(warnings).toEqual(['Oferta em vigor abaixo do custo (linha 2).']);
});

test('a zero price beside a cost is said to sell by margin', async () => {
  expect((await previewOf('Código;Nome;Custo;Preço', 'Z1;Cal;10,00;0')).warnings).toEqual([
    'Preço zero: o produto é vendido pela margem sobre o custo (linha 2).',
  ]);
});

test('a new cost counts as a new price only where the price follows it', async () => {
  const fixed = await shop.product({ priceCents: 5000, costCents: 1000 });
  const byMargin = await shop.product({ costCents: 1000, pricing: 'margin' });
  const { changesByAspect, examples } = await previewOf(
    'Código;Custo',
    `${fixed.reference};11,00`,
    `${byMargin.reference};9,00`,
  );
  expect(changesByAspect).toEqual([
    { label: 'Custo', count: 2 },
    { label: 'Preço', count: 1 },
  ]);
  expect(examples.updated[0].facts).toEqual([{ label: 'Custo', from: 'R$ 10,00', to: 'R$ 11,00' }]);
});

test('a count that would put dispatched goods back is a warning, until stock is counted again', async () => {
  const lime = await shop.product({ priceCents: 1000, stockOnHand: 10 });
  const counting = (stock: number) => ['Código;Estoque', `${lime.reference};${stock}`];
  const { orderId } = await (await shop.customer()).order([lime, 3]);
  await orderDesk(admin, orderId).confirm();
  await orderDesk(admin, orderId).moveTo('shipped');

  expect((await previewOf(...counting(10))).warnings).toEqual([
    expect.stringContaining('já entregues voltam à venda'),
  ]);
  expect((await previewOf(...counting(6))).warnings).toEqual([]);
  await desk.run(counting(6));
  expect((await previewOf(...counting(20))).warnings).toEqual([]);
});

test('quantity prices are previewed, imported, exported, read back and undone', async () => {
  const cement = await shop.product({ priceCents: 3690, costCents: 3100, unit: 'SC' });
  const pricesNow = async () =>
    (await admin.get(`/api/admin/products/${cement.id}`)).body.quantityPrices;
  const header = 'Código;Preço atacado;Qtd atacado;Preço atacado 2;Qtd atacado 2';
  const { id, preview, apply } = await desk.stage([
    header,
    `${cement.reference};30,00;200;34,00;50`,
  ]);
  expect(preview).toMatchObject({
    changesByAspect: [{ label: 'Preços por quantidade', count: 1 }],
    examples: {
      updated: [
        {
          facts: [
            { to: expect.stringMatching(/34,00 a partir de 50 sacos; .*30,00 a partir de 200/) },
          ],
        },
      ],
    },
    warnings: ['Preço por quantidade abaixo do custo (linha 2).'],
  });
  await apply();
  expect(await pricesNow()).toEqual([
    { fromQuantity: 50, unitPriceCents: 3400 },
    { fromQuantity: 200, unitPriceCents: 3000 },
  ]);

  expect(await previewOf(await importCommands(shop.variables).csv())).toMatchObject({
    created: 0,
    updated: 0,
  });
  expect((await previewOf('Código;Preço', `${cement.reference};33,00`)).warnings.join()).toContain(
    'não vale',
  );

  const boxing = await desk.run(['Código;Unidade', `${cement.reference};CX`]);
  expect(await pricesNow()).toEqual([]);
  await desk.undo(boxing);
  expect(await pricesNow()).toHaveLength(2);
  await desk.undo(id);
  expect(await pricesNow()).toEqual([]);
});
