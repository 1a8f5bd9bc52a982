import type { TestShop } from '../support/shop.ts';

export const DAYS_OF_ORDERS = 3 * 365;
const ORDERS_PER_CUSTOMER = 4;
const FIADO_CUSTOMERS = 500;
/** A purchase on account is paid off this long after it is made. */
const DAYS_TO_PAY = 45;

/** The builder who places every 25th order, all of them on account. */
export const BEST_CUSTOMER_ID = '00000000-0000-4000-8000-000000000001';

const ADDRESS = JSON.stringify({
  zipCode: '30140000',
  street: 'Rua Ipê',
  number: '40',
  neighborhood: 'Centro',
  city: 'Belo Horizonte',
  state: 'MG',
});

const addCustomers = (count: number) => `
  create temporary table people on commit drop as
  select n, case n when 1 then '${BEST_CUSTOMER_ID}' else md5('user' || n)::uuid end as id,
    'cliente' || n || '@obra.example' as email, '319' || (80000000 + n * 37) as phone,
    (array['João', 'Maria', 'Antônio', 'Luíza', 'Sebastião', 'Cláudia', 'Edson'])[n % 7 + 1] || ' ' ||
    (array['da Silva', 'Conceição', 'Gonçalves', 'Araújo', 'Pereira', 'Brandão', 'Lima', 'Rocha', 'Sá'])[n % 9 + 1] as name
  from generate_series(1, ${count}) n;

  insert into users (id, email, password_hash) select id, email, '' from people;

  insert into customers (id, user_id, full_name, phone, credit_limit_cents, due_day, created_at)
  select id, id, name, phone,
    case when n <= ${FIADO_CUSTOMERS} then 100000000 end, case when n <= ${FIADO_CUSTOMERS} then 10 end,
    now() - interval '${DAYS_OF_ORDERS} days' * (1 - n::float / ${count})
  from people;`;

/**
 * Order 1 is the newest. A fifth are on account, a ninth of the rest were cancelled, and the latest
 * are still on their way. One delivered order in fifty had its first line returned.
 */
const planSales = (count: number, customerCount: number) => `
  create temporary table sales on commit drop as
  select n, md5('order' || n)::uuid as id, buyer, placed_at, is_on_account, is_cancelled, stage, paid_at,
    n % 5 in (0, 1) as is_at_counter, stage = 'delivered' and n % 50 = 7 as has_return
  from generate_series(${count}, 1, -1) n,
    lateral (select now() - interval '${DAYS_OF_ORDERS} days' * n / ${count} as placed_at,
      n % 5 = 0 as is_on_account, n % 5 <> 0 and n % 9 = 0 as is_cancelled) kind,
    lateral (select
      case when n % 25 = 0 then 1
        when is_on_account then n / 5 % ${FIADO_CUSTOMERS} + 1
        else n % (${customerCount} - 1) + 2 end as buyer,
      case when is_cancelled then 'unconfirmed'
        when n > 200 or is_on_account then 'delivered'
        else (array['unconfirmed', 'confirmed', 'picking', 'on_the_way'])[n % 4 + 1] end as stage) progress,
    lateral (select
      case when is_on_account then date_trunc('week', placed_at) + interval '${DAYS_TO_PAY} days'
        -- A few were cancelled after they were paid, and are still to be refunded.
        when stage <> 'unconfirmed' or (is_cancelled and n < 200) then placed_at end as paid_at) payment;
  update sales set paid_at = null where paid_at > now();

  create temporary table shelf on commit drop as
  select id, name, reference, unit, price_cents, row_number() over (order by reference) - 1 as slot
  from products where price_cents > 0;
  analyze people, sales, shelf;`;

/** One to five to an order. Every tenth order has 5% off, and a few products have no known cost. */
const addLines = `
  insert into order_items (order_id, position, product_id, product_name, product_reference, unit,
    cost_cents, list_price_cents, unit_price_cents, quantity, handed_over, returned, subtotal_cents,
    discount_cents)
  select sales.id, position, shelf.id, name, reference, unit,
    case when slot % 20 > 0 then price_cents * 7 / 10 end, price_cents, price_cents, quantity,
    case when stage in ('on_the_way', 'delivered') then quantity else 0 end,
    case when has_return and position = 0 then quantity else 0 end, price_cents * quantity,
    case when n % 10 = 3 then price_cents * quantity / 20 else 0 end
  from sales cross join generate_series(0, n / 7 % 5) position
    cross join lateral (select 1 + (n * 7 + position) % 12 as quantity) amount
    join shelf on slot = (n * 13 + position * 101) % (select count(*) from shelf)
  order by n desc, position;`;

const addOrders = `
  insert into orders (id, customer_id, idempotency_key, request_fingerprint, state, stage,
    cancel_cause, terms, due_on, channel, seller_id, is_settled, subtotal_cents, discount_cents,
    shipping_cents, total_cents, customer_name, customer_email, customer_phone, customer_address,
    payment_reference, expires_at, created_at, updated_at)
  select sales.id, people.id, sales.n, '',
    case when is_cancelled then 'cancelled' else 'placed' end, stage,
    case when is_cancelled then 'customer' end,
    case when is_on_account then 'on_account' else 'prepaid' end,
    case when is_on_account then placed_at::date + 30 end,
    case when is_at_counter then 'counter' else 'site' end,
    case when is_at_counter then (select user_id from user_roles limit 1) end,
    is_cancelled = (paid_at is null), goods, discount, freight, goods - discount + freight,
    name, email, phone, case when not is_at_counter then '${ADDRESS}'::jsonb end,
    sales.n, now() + interval '1 day', placed_at, coalesce(paid_at, placed_at)
  from sales join people on people.n = buyer
    join (select order_id, sum(subtotal_cents) as goods, sum(discount_cents) as discount
      from order_items group by order_id) totals on order_id = sales.id,
    lateral (select case when is_at_counter then 0 else 3000 end as freight) delivery
  order by sales.n desc;

  insert into order_events (order_id, status, payment_status, actor_kind, created_at)
  select id, 'pending', 'pending', 'shop', placed_at from sales;`;

/** One payment on account pays off a week's purchases. What came back was refunded. */
const addMoneyAndReturns = `
  insert into ledger_entries (order_id, kind, amount_cents, method, transaction_nsu,
    idempotency_key, actor_kind, created_at)
  select id, 'payment', total_cents, case when is_at_counter then 'cash' else 'pix' end,
    case when not is_at_counter then id end,
    case when is_on_account then 'account:' || buyer || ':' || paid_at::date end, 'shop', paid_at
  from sales join orders using (id) where paid_at is not null order by paid_at;

  insert into ledger_entries (order_id, kind, amount_cents, method, actor_kind, created_at)
  select order_id, 'refund', subtotal_cents - discount_cents, 'pix', 'shop', paid_at
  from sales join order_items on order_id = sales.id where returned > 0;

  insert into goods_slips (order_id, kind, lines, is_restocked, created_at)
  select order_id, 'return',
    jsonb_build_array(jsonb_build_object('lineId', order_items.id, 'quantity', returned)), true, paid_at
  from sales join order_items on order_id = sales.id where returned > 0;`;

/** Three years of orders, made in SQL from the products the shop already has. */
export async function addYearsOfOrders({ sql }: Pick<TestShop, 'sql'>, orderCount: number) {
  const customerCount = Math.ceil(orderCount / ORDERS_PER_CUSTOMER);
  await sql(`
    -- Foreign keys go unchecked, which is quicker and lets lines come before their orders.
    set local session_replication_role = replica;
    set local work_mem = '64MB';
    set local gin_pending_list_limit = '64MB';
    set local jit = off;
    ${addCustomers(customerCount)}
    ${planSales(orderCount, customerCount)}
    ${addLines}
    ${addOrders}
    ${addMoneyAndReturns}`);
  await sql('vacuum analyze');
}
