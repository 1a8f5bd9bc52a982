import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { temporaryFolder } from '#tests/support/processes.ts';

const shop = await shopForThisFile();
const product = await shop.product({ stockOnHand: 5, categoryPath: ['Pintura', 'Rolos'] });
await shop.product({ categoryPath: ['Elétrico'] });
const buyer = await shop.customer();
await buyer.pay((await buyer.order([product, 1])).checkoutUrl);

const defaultAddress = `(select id from customers limit 1), 'Obra', 'Ana', '31988880000', '30140000', 'Rua', '1', 'Centro', 'Betim', 'MG', true`;

test.each([
  ['a price of zero', 'update products set price_cents = 0', 'products_price_range'],
  ['a negative cost', 'update products set cost_cents = -1', 'products_cost_range'],
  ['a margin with no cost', `update products set pricing = 'margin'`, 'products_margin_needs_cost'],
  ['a repeated reference', `update products set reference = 'A'`, 'products_reference_unique'],
  [
    'a subcategory of another category',
    `update products set category_id = (select id from categories where slug = 'eletrico')`,
    'products_subcategory_in_category',
  ],
  [
    'two categories with one slug',
    `update categories set slug = 'a' where parent_id is null`,
    'categories_slug_unique',
  ],
  ['negative stock', 'update stock_levels set on_hand = -0.001', 'stock_levels_not_negative'],
  [
    'a total that is not its parts',
    'update orders set total_cents = total_cents + 1',
    'orders_total_adds_up',
  ],
  [
    'a line that is not price times quantity',
    'update order_items set quantity = 1.5',
    'order_items_subtotal_rounds_half_up',
  ],
  ['an unknown stage', `update orders set stage = 'lost'`, 'orders_stage_known'],
  [
    'handing over more than was ordered',
    'update order_items set handed_over = 2',
    'order_items_leave_once',
  ],
  [
    'a negative entry that reverses nothing',
    'update ledger_entries set amount_cents = -1',
    'ledger_entries_amount_sign',
  ],
  [
    'deleting a product that was sold',
    'delete from products',
    'order_items_product_id_products_id_fk',
  ],
  ['an e-mail in capitals', 'update users set email = upper(email)', 'users_email_lower_case'],
  [
    'one transaction twice',
    `insert into ledger_entries (order_id, transaction_nsu, kind, amount_cents, actor_kind)
     select order_id, upper(transaction_nsu), 'payment', 1, 'shop' from ledger_entries`,
    'ledger_entries_one_per_transaction',
  ],
  [
    'two default addresses',
    `insert into customer_addresses (customer_id, label, recipient_name, phone, zip_code, street, number, neighborhood, city, state, is_default)
     values (${defaultAddress}), (${defaultAddress})`,
    'customer_addresses_one_default',
  ],
])('the database refuses %s', async (_, statement, constraint) => {
  await expect(shop.sql(statement)).rejects.toMatchObject({ constraint });
});

test('money is whole centavos and quantities have three decimals, in every table', async () => {
  const columns = await shop.sql(
    `select column_name, data_type, numeric_scale from information_schema.columns where table_schema = 'public'`,
  );
  const typesOf = (isWanted: (column: (typeof columns)[number]) => boolean) => [
    ...new Set(
      columns.filter(isWanted).map((column) => `${column.data_type}/${column.numeric_scale}`),
    ),
  ];
  expect(typesOf(({ column_name }) => column_name.endsWith('_cents'))).toEqual(['bigint/0']);
  expect(typesOf(({ data_type }) => /numeric|real|double/.test(data_type))).toEqual(['numeric/3']);
});

test('the migrations leave nothing of the schema out', () => {
  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  cpSync('drizzle', folder.path, { recursive: true });
  const options = [
    '--dialect=postgresql',
    '--casing=snake_case',
    '--schema=src/server/schema',
    `--out=${relative('.', folder.path)}`,
  ];
  const output = execFileSync(process.execPath, [
    join('node_modules/drizzle-kit/bin.cjs'),
    'generate',
    ...options,
  ]);

  expect(String(output)).toContain('No schema changes');
  expect(readdirSync(folder.path)).toEqual(readdirSync('drizzle'));
});
