import type { TestShop } from '../support/shop.ts';

/** Two years of orders of three lines each, made in SQL from the products the shop already has. */
export async function addYearsOfOrders({ sql }: TestShop, orderCount: number) {
  const customerCount = Math.ceil(orderCount / 2.5);
  await sql(`
    insert into users (id, email, password_hash)
    select md5('user' || n)::uuid, 'cliente' || n || '@obra.example', ''
    from generate_series(1, ${customerCount}) n;

    insert into customers (id, user_id, full_name, phone, created_at)
    select md5('user' || n)::uuid, md5('user' || n)::uuid,
      (array['João', 'Maria', 'Antônio', 'Luíza', 'Sebastião', 'Cláudia', 'Edson'])[n % 7 + 1] || ' ' ||
      (array['da Silva', 'Conceição', 'Gonçalves', 'Araújo', 'Pereira', 'Brandão', 'Lima', 'Rocha', 'Sá'])[n % 9 + 1],
      '319' || (80000000 + n * 37), now() - interval '730 days' * n / ${customerCount}
    from generate_series(1, ${customerCount}) n;

    create temporary table lines as
    with shelf as (select *, row_number() over () - 1 as slot from products where price_cents > 0 limit 1000)
    select n, position, shelf.*, 1 + (n * 7 + position) % 12 as quantity
    from generate_series(1, ${orderCount}) n, generate_series(0, 2) position, shelf
    where slot = (n * 13 + position * 101) % 1000;

    insert into orders (id, customer_id, idempotency_key, request_fingerprint, state, stage,
      cancel_cause, is_settled, subtotal_cents, shipping_cents, total_cents, customer_name,
      customer_email, customer_phone, customer_address, payment_reference, expires_at, created_at)
    select md5('order' || n)::uuid, customers.id, n, '', state, stage,
      case when state = 'cancelled' then 'expired' end, state = 'cancelled' or stage <> 'unconfirmed',
      cents, 0, cents, full_name, users.email, phone,
      '{"zipCode": "30140000", "street": "Rua Ipê", "number": "40", "neighborhood": "Centro", "city": "Belo Horizonte", "state": "MG"}',
      n, now() + interval '1 day', placed
    from (select n, sum(price_cents * quantity) as cents from lines group by n) totals
      join users on users.id = md5('user' || (n % ${customerCount} + 1))::uuid
      join customers on customers.user_id = users.id,
      lateral (select now() - interval '730 days' * n / ${orderCount} as placed,
        case when n % 9 = 0 then 'cancelled' else 'placed' end as state,
        case when n % 9 = 0 then 'unconfirmed'
          when n < 40 then (array['unconfirmed', 'confirmed', 'picking', 'on_the_way'])[n % 4 + 1]
          else 'delivered' end as stage) facts;

    insert into order_items (order_id, position, product_id, product_name, product_reference, unit,
      list_price_cents, unit_price_cents, quantity, subtotal_cents)
    select md5('order' || n)::uuid, position, id, name, reference, unit, price_cents, price_cents,
      quantity, price_cents * quantity
    from lines;

    insert into ledger_entries (order_id, kind, amount_cents, method, transaction_nsu, actor_kind, created_at)
    select id, 'payment', total_cents, 'pix', id, 'shop', created_at from orders
    where stage <> 'unconfirmed' and not is_demo;

    insert into order_events (order_id, status, payment_status, actor_kind)
    select id, 'pending', 'pending', 'shop' from orders where not is_demo;`);
  await sql('vacuum analyze');
}
