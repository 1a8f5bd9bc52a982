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

    insert into orders (id, customer_id, idempotency_key, request_fingerprint, status, subtotal_cents,
      shipping_cents, total_cents, customer_name, customer_email, customer_phone, customer_address,
      payment_status, payment_provider, payment_method, payment_reference, received_cents, paid_at,
      expires_at, created_at)
    select md5('order' || n)::uuid, customers.id, n, '', status, cents, 0, cents, full_name, users.email, phone,
      '{"zipCode": "30140000", "street": "Rua Ipê", "number": "40", "neighborhood": "Centro", "city": "Belo Horizonte", "state": "MG"}',
      case when is_paid then 'approved' else status end, 'infinitepay', 'pix', n,
      case when is_paid then cents else 0 end, case when is_paid then placed end,
      now() + interval '1 day', placed
    from (select n, sum(price_cents * quantity) as cents from lines group by n) totals
      join users on users.id = md5('user' || (n % ${customerCount} + 1))::uuid
      join customers on customers.user_id = users.id,
      lateral (select now() - interval '730 days' * n / ${orderCount} as placed,
        case when n % 9 = 0 then 'cancelled'
          when n < 40 then (array['pending', 'confirmed', 'processing', 'shipped'])[n % 4 + 1]
          else 'delivered' end as status) facts,
      lateral (select status not in ('pending', 'cancelled') as is_paid) payment;

    insert into order_items (order_id, position, product_id, product_name, product_reference, unit,
      unit_price_cents, quantity, subtotal_cents)
    select md5('order' || n)::uuid, position, id, name, reference, unit, price_cents, quantity,
      price_cents * quantity
    from lines;

    insert into order_events (order_id, status, payment_status, actor_kind)
    select id, status, payment_status, 'shop' from orders;`);
  await sql('vacuum analyze');
}
