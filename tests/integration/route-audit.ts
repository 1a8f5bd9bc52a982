import type { AuditAction } from '#features/audit/actions.ts';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { dayOf } from '#lib/dates.ts';
import { backUpNow } from '#tests/support/backups.ts';
import { CUSTOMER, SAVED_ADDRESS, type Client } from '#tests/support/client.ts';
import { creditDesk, PIX_KEY, setPixKey } from '#tests/support/credit-desk.ts';
import { planLoad } from '#tests/support/dispatch-desk.ts';
import { linkErp } from '#tests/support/erp.ts';
import { importDesk, photoOf } from '#tests/support/import-desk.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { saleOf, salesCounter } from '#tests/support/sales-counter.ts';
import type { TestShop } from '#tests/support/shop.ts';

type Call = () => Promise<{ status: number }>;

/** The entry that the route leaves, and a function that sets the scene and returns the request. */
type Audited = [action: AuditAction, prepare: () => Call | Promise<Call>];

/** Admin routes that are no GET and yet change nothing in the shop, each with its reason. */
export const unaudited: Record<string, string> = {
  'POST /api/admin/pages/preview': 'A preview',
  'POST /api/admin/orders/:id/edit/preview': 'A preview',
  'POST /api/admin/pricing/preview': 'A preview',
  'POST /api/admin/sales/preview': 'A preview',
  'POST /api/admin/setup/mail/test': 'A test',
  'POST /api/admin/setup/payment/check': 'A test',
  'POST /api/import/bulk': 'Staging: applying is what counts',
  'POST /api/import/tidy': 'Proposals: applying is what counts',
  'POST /api/import/tidy/:id/corrections': 'A review: applying is what counts',
  'POST /api/import/tidy/:id/members': 'A review: applying is what counts',
  'POST /api/import/tidy/:id/ticks': 'A review: applying is what counts',
  'POST /api/import/photo-owners': 'A question too long for an address',
  'POST /api/import/remembered-choices': 'A question too long for an address',
  'POST /api/import/runs': 'Staging: applying is what counts',
  'POST /api/import/runs/:id/chunks': 'Staging: applying is what counts',
  'POST /api/photos': 'Stores a file that nothing shows until a product is saved',
  'POST /api/photos/logo': 'Stores a file that nothing shows until the settings are saved',
  'POST /api/photos/from-url': 'Stores a file that nothing shows until a product is saved',
  'POST /api/auth/second-factor/begin': 'Nothing holds until it is confirmed',
  'POST /api/auth/second-factor/confirm': 'Audited, and tested in second-factor.test.ts',
};

/** Free text in which an admin names a customer. */
const NOTE = 'Falar com Ana Prado';

const INVITATION = { name: 'Ana Prado', role: 'counter' };

const WALK_IN = { fullName: CUSTOMER.name, phone: CUSTOMER.phone };

const ZONE = {
  name: 'Centro',
  area: { kind: 'zipCodes', ranges: [{ from: '30000000', to: '30999999' }] },
  feeCents: 0,
  leadDays: 1,
};

/** Every admin change and sensitive read. A route that is in neither table fails the tests. */
export function auditedRoutes(shop: TestShop, admin: Client): Record<string, Audited> {
  const imports = importDesk(admin);
  const counter = salesCounter(admin);
  const today = dayOf(new Date());
  const unique = () => `N${crypto.randomUUID().slice(0, 8)}`;
  const call = (method: string, path: string, body?: unknown) => () =>
    admin.send(method, `/api/admin/${path}`, body);
  const create = async (path: string, body: unknown) => (await call('POST', path, body)()).body;

  const product = async () => `products/${(await shop.product()).id}`;
  const category = async () => (await create('categories', { name: unique(), parentId: null })).id;
  const newFamily = async () => ({
    name: unique(),
    productIds: [(await shop.product()).id, (await shop.product()).id],
  });
  const family = async () => `families/${(await create('families', await newFamily())).id}`;
  const zone = async () =>
    `delivery/zones/${(await create('delivery/zones', ZONE)).zones.at(-1).id}`;
  const synonyms = async () =>
    `search/synonyms/${(await create('search/synonyms', { names: ['trena', 'metro'] })).id}`;
  const customer = async () => `customers/${(await (await shop.customer()).viewer()).customerId}`;
  const walkIn = async () => (await create('customers', WALK_IN)).id;
  const address = async () => {
    const book = `${await customer()}/addresses`;
    return `${book}/${(await create(book, SAVED_ADDRESS))[0].id}`;
  };
  const newCoupon = () => ({ code: unique(), discount: { kind: 'free_freight' } });
  const coupon = async () => `coupons/${(await create('coupons', newCoupon())).id}`;
  const priceList = (reference = unique()) => [
    'referencia;nome;preco de venda',
    `${reference};Prego;9,90`,
  ];

  async function order({ isPaid = true } = {}) {
    const buyer = await shop.customer();
    const { orderId, checkoutUrl } = await buyer.order([await shop.product(), 1]);
    const desk = orderDesk(admin, orderId);
    if (isPaid) await desk.confirm();
    return { ...desk, buyer, orderId, checkoutUrl };
  }

  const onOrder =
    (act: (desk: Awaited<ReturnType<typeof order>>) => ReturnType<Call>, isPaid = true) =>
    async () => {
      const desk = await order({ isPaid });
      return () => act(desk);
    };

  const onLoad =
    (act: (load: Awaited<ReturnType<typeof planLoad>>) => ReturnType<Call>, isOut = true) =>
    async () => {
      const { orderId, moveTo } = await order();
      const load = await planLoad(admin, orderId);
      if (isOut) await load.dispatch();
      if (isOut) await moveTo('delivered');
      return () => act(load);
    };

  const onQuote = (answer: 'accept' | 'decline') => async () => {
    const sale = saleOf([await shop.product(), 1]);
    const { orderId } = (await counter.sell({ ...sale, finish: 'quote' })).body;
    return () => counter[answer](orderId);
  };

  return {
    'POST /api/admin/backups': ['backup.asked', () => call('POST', 'backups')],
    'POST /api/admin/backups/:name/download': [
      'backup.downloaded',
      async () => {
        const [{ name }] = (await backUpNow(admin)).backups;
        const currentPassword = admin.credentials.password;
        return call('POST', `backups/${name}/download`, { currentPassword });
      },
    ],
    'POST /api/admin/sales': [
      'order.sold',
      async () => {
        const sale = { ...saleOf([await shop.product(), 1]), notes: NOTE };
        return () => counter.sell(sale);
      },
    ],
    'POST /api/admin/dispatch/loads': [
      'load.planned',
      onOrder(({ orderId }) =>
        call('POST', 'dispatch/loads', { day: today, stops: [{ orderId }] })(),
      ),
    ],
    'PUT /api/admin/dispatch/loads/:id': [
      'load.planned',
      onLoad((load) => load.replan({ name: NOTE }), false),
    ],
    'POST /api/admin/dispatch/loads/:id/dispatch': [
      'load.dispatched',
      onLoad((load) => load.dispatch(), false),
    ],
    'POST /api/admin/dispatch/loads/:id/link': [
      'load.link_issued',
      onLoad((load) => load.link('POST')),
    ],
    'DELETE /api/admin/dispatch/loads/:id/link': [
      'load.link_revoked',
      onLoad((load) => load.link('DELETE')),
    ],
    'POST /api/admin/dispatch/loads/:id/reports': [
      'load.stop_reported',
      onLoad((load) => load.report(0, { outcome: 'delivered', receivedBy: CUSTOMER.name })),
    ],
    'POST /api/admin/dispatch/loads/:id/close': [
      'load.closed',
      onLoad((load) => load.close({}, { note: NOTE })),
    ],
    'POST /api/admin/dispatch/orders/:id/day': [
      'order.edited',
      onOrder(({ orderId }) =>
        call('POST', `dispatch/orders/${orderId}/day`, { day: '2099-01-05' })(),
      ),
    ],
    'POST /api/admin/quotes/:id/accept': ['quote.accepted', onQuote('accept')],
    'POST /api/admin/quotes/:id/decline': ['quote.declined', onQuote('decline')],
    'POST /api/admin/products': [
      'product.created',
      () => call('POST', 'products', { reference: unique(), name: 'Cal' }),
    ],
    'PATCH /api/admin/products/:id': [
      'product.edited',
      async () =>
        call('PATCH', await product(), { changes: { brand: 'Tigre' }, seen: { brand: null } }),
    ],
    'DELETE /api/admin/products/:id': [
      'product.deleted',
      async () => call('DELETE', await product()),
    ],
    'POST /api/admin/products/bulk': [
      'product.edited_in_bulk',
      async () =>
        call('POST', 'products/bulk', {
          ids: [(await shop.product()).id],
          change: { isFeatured: true },
        }),
    ],
    'POST /api/admin/products/weights': [
      'product.edited_in_bulk',
      async () =>
        call('POST', 'products/weights', {
          weights: [{ id: (await shop.product({ unit: 'SC' })).id, unit: 'SC', weightKg: 50 }],
        }),
    ],
    'POST /api/admin/families': [
      'family.created',
      async () => call('POST', 'families', await newFamily()),
    ],
    'PUT /api/admin/families/:id': [
      'family.edited',
      async () => call('PUT', await family(), { name: unique() }),
    ],
    'POST /api/admin/families/:id/members': [
      'family.edited',
      async () => call('POST', `${await family()}/members`, await newFamily()),
    ],
    'DELETE /api/admin/families/:id/members': [
      'family.edited',
      async () => {
        const made = await newFamily();
        return call('DELETE', `families/${(await create('families', made)).id}/members`, made);
      },
    ],
    'POST /api/admin/categories': [
      'category.created',
      () => call('POST', 'categories', { name: unique(), parentId: null }),
    ],
    'PUT /api/admin/categories/:id': [
      'category.edited',
      async () => call('PUT', `categories/${await category()}`, { name: unique(), parentId: null }),
    ],
    'POST /api/admin/categories/:id/merge': [
      'category.merged',
      async () =>
        call('POST', `categories/${await category()}/merge`, { destinationId: await category() }),
    ],
    'DELETE /api/admin/categories/:id': [
      'category.deleted',
      async () => call('DELETE', `categories/${await category()}`, { destinationId: null }),
    ],

    'POST /api/import/runs/:id/apply': [
      'import.applied',
      async () => (await imports.stage(priceList())).apply,
    ],
    'POST /api/import/runs/:id/undo': [
      'import.undone',
      async () => {
        const id = await imports.run(priceList());
        return () => imports.undo(id);
      },
    ],
    'POST /api/import/tidy/:id/apply': [
      'tidy.applied',
      async () => {
        await shop.product({ reference: unique(), name: 'CIMENTO CP II 50KG', priceCents: 3690 });
        const { id } = (await admin.post('/api/import/tidy')).body;
        return () => admin.post(`/api/import/tidy/${id}/apply`);
      },
    ],
    'POST /api/photos/imports/:id': [
      'import.photos_placed',
      async () => {
        const [id, photo] = [await imports.run(priceList('FOTO')), await photoOf('red')];
        return () => imports.sendPhotos(id, [photo, 'FOTO']);
      },
    ],

    'POST /api/admin/orders/:id/status': [
      'order.status_changed',
      onOrder((desk) => desk.moveTo('shipped', NOTE)),
    ],
    'POST /api/admin/orders/:id/edit': [
      'order.edited',
      onOrder(async (desk) => {
        const [{ id }] = (await desk.read()).items;
        return desk.edit([{ id, quantity: 2 }], { note: NOTE });
      }),
    ],
    'POST /api/admin/orders/:id/handovers': [
      'order.handed_over',
      onOrder((desk) => desk.handOver([1], { note: NOTE })),
    ],
    'POST /api/admin/orders/:id/returns': [
      'order.goods_returned',
      async () => {
        const desk = await order();
        await desk.moveTo('delivered');
        return () => desk.takeBack([1], { note: NOTE });
      },
    ],
    'POST /api/admin/orders/:id/notes': [
      'order.note_added',
      onOrder((desk) => desk.annotate(NOTE)),
    ],
    'POST /api/admin/orders/:id/invoice': [
      'order.invoice_recorded',
      async () => call('POST', `orders/${(await order()).orderId}/invoice`, { number: '123' }),
    ],
    'POST /api/admin/orders/:id/tracking': [
      'order.tracking_corrected',
      async () => {
        const desk = await order();
        await desk.moveTo('shipped');
        return () => desk.track(NOTE);
      },
    ],
    'POST /api/admin/orders/:id/close-withdrawal': [
      'order.withdrawal_closed',
      async () => {
        const { buyer, orderId } = await order();
        await buyer.post(`/api/orders/${orderId}/withdrawal`, {});
        return call('POST', `orders/${orderId}/close-withdrawal`, { answer: NOTE });
      },
    ],
    'POST /api/admin/orders/:id/terms': [
      'order.terms_changed',
      onOrder((desk) => desk.payLater('on_delivery'), false),
    ],
    'PUT /api/admin/credit/:id': [
      'credit.edited',
      async () => {
        const { customerId } = await (await shop.customer()).viewer();
        return () => creditDesk(admin, customerId).allow(5000);
      },
    ],
    'POST /api/admin/credit/:id/payments': [
      'credit.payment_recorded',
      async () => {
        const desk = await order({ isPaid: false });
        const account = creditDesk(admin, (await desk.read()).customerId);
        await account.allow(5000);
        await desk.payLater('on_account');
        return () => account.pay(300, unique(), NOTE);
      },
    ],
    'POST /api/admin/payments/:id/confirm': [
      'order.payment_confirmed',
      onOrder((desk) => desk.confirm({ note: NOTE }), false),
    ],
    'POST /api/admin/payments/:id/refund': ['order.refunded', onOrder((desk) => desk.refund(300))],
    'POST /api/admin/orders/:id/transactions': [
      'order.payment_recorded',
      onOrder((desk) => desk.transact('payment', 300)),
    ],
    'POST /api/admin/payments/:id/keep': [
      'order.money_kept',
      async () => {
        const desk = await order();
        await desk.moveTo('cancelled');
        return () => desk.keep(300);
      },
    ],
    'POST /api/admin/payments/:id/reverse': [
      'order.entry_reversed',
      async () => {
        const desk = await order({ isPaid: false });
        const [entry] = (await desk.confirm()).body.ledger;
        return () => desk.reverse(entry.id);
      },
    ],
    'POST /api/admin/payments/:id/resolve': [
      'order.payment_returned',
      async () => {
        const desk = await order();
        await desk.buyer.pay(desk.checkoutUrl);
        return () => desk.resolve('refunded');
      },
    ],
    'GET /api/admin/orders/export': [
      'order.exported',
      () => call('GET', `orders/export?from=${today}&to=${today}&search=Ana+Prado`),
    ],
    'GET /api/admin/reports/orders': [
      'report.exported',
      () => call('GET', `reports/orders?from=${today}&to=${today}`),
    ],
    'GET /api/admin/reports/entries': [
      'report.exported',
      () => call('GET', `reports/entries?from=${today}&to=${today}`),
    ],

    'POST /api/admin/customers': ['customer.created', () => call('POST', 'customers', WALK_IN)],
    'PATCH /api/admin/customers/:id': [
      'customer.edited',
      async () => call('PATCH', await customer(), { note: NOTE, phone: WALK_IN.phone }),
    ],
    'POST /api/admin/customers/:id/discount': [
      'customer.edited',
      async () => call('POST', `${await customer()}/discount`, { discountBasisPoints: 500 }),
    ],
    'POST /api/admin/customers/:id/block': [
      'customer.blocked',
      async () => call('POST', `${await customer()}/block`, { isBlocked: true }),
    ],
    'POST /api/admin/customers/:id/merge': [
      'customer.merged',
      async () => call('POST', `${await customer()}/merge`, { duplicateId: await walkIn() }),
    ],
    'POST /api/admin/customers/:id/invitation': [
      'customer.invited',
      async () => call('POST', `customers/${await walkIn()}/invitation`),
    ],
    'POST /api/admin/customers/:id/addresses': [
      'customer.addresses_changed',
      async () => call('POST', `${await customer()}/addresses`, SAVED_ADDRESS),
    ],
    'PUT /api/admin/customers/:id/addresses/:addressId': [
      'customer.addresses_changed',
      async () => call('PUT', await address(), { ...SAVED_ADDRESS, label: 'Obra' }),
    ],
    'DELETE /api/admin/customers/:id/addresses/:addressId': [
      'customer.addresses_changed',
      async () => call('DELETE', await address()),
    ],
    'GET /api/admin/customers/:id/export': [
      'customer.exported',
      async () => call('GET', `${await customer()}/export`),
    ],
    'POST /api/admin/customers/:id/anonymise': [
      'customer.anonymised',
      async () => call('POST', `${await customer()}/anonymise`),
    ],
    'POST /api/admin/customers/:id/recovery-link': [
      'access.recovery_link_issued',
      async () => call('POST', `${await customer()}/recovery-link`),
    ],
    'POST /api/admin/customers/:id/role': [
      'access.role_changed',
      async () => call('POST', `${await customer()}/role`, { isAdmin: true }),
    ],

    'POST /api/admin/team/invitations': [
      'access.invited',
      () => call('POST', 'team/invitations', INVITATION),
    ],
    'DELETE /api/admin/team/invitations/:id': [
      'access.invitation_cancelled',
      async () =>
        call('DELETE', `team/invitations/${(await create('team/invitations', INVITATION)).id}`),
    ],

    'PATCH /api/admin/settings': [
      'settings.edited',
      () =>
        call('PATCH', 'settings', {
          changes: { legal_name: 'Obra Ltda' },
          seen: { legal_name: '' },
        }),
    ],
    'PATCH /api/admin/setup/payment': ['payee.changed', () => () => setPixKey(admin, PIX_KEY)],
    'PATCH /api/admin/pricing': [
      'margins.edited',
      () =>
        call('PATCH', 'pricing', {
          changes: { margin_tier4_percent: '37,5' },
          seen: { margin_tier4_percent: '35' },
        }),
    ],
    'POST /api/admin/coupons': ['coupon.created', () => call('POST', 'coupons', newCoupon())],
    'PATCH /api/admin/coupons/:id': [
      'coupon.edited',
      async () => call('PATCH', await coupon(), { isActive: false }),
    ],
    'DELETE /api/admin/coupons/:id': ['coupon.deleted', async () => call('DELETE', await coupon())],
    'PATCH /api/admin/pages/:id': [
      'page.edited',
      async () => {
        const [{ id, content }] = (await admin.get('/api/admin/pages')).body.items;
        return call('PATCH', `pages/${id}`, { changes: { content: 'Novo' }, seen: { content } });
      },
    ],
    'POST /api/admin/rebuild': ['shop.rebuilt', () => call('POST', 'rebuild')],
    'POST /api/admin/dashboard/opening/pages-reviewed': [
      'page.reviewed',
      () => call('POST', 'dashboard/opening/pages-reviewed'),
    ],
    'POST /api/admin/dashboard/opening/remove-demo': [
      'shop.demo_removed',
      async () => {
        await shop.change((tx) => saveSettings(tx, { contact_address: 'Rua 1' }, { isDemo: true }));
        return call('POST', 'dashboard/opening/remove-demo');
      },
    ],

    // After the orders, which are placed in a shop with no zones.
    'POST /api/admin/delivery/zones': ['zone.created', () => call('POST', 'delivery/zones', ZONE)],
    'POST /api/admin/delivery/zones/:id': [
      'zone.edited',
      async () => call('POST', await zone(), { ...ZONE, feeCents: 1500 }),
    ],
    'DELETE /api/admin/delivery/zones/:id': [
      'zone.deleted',
      async () => call('DELETE', await zone()),
    ],
    'POST /api/admin/delivery/settings': [
      'delivery.edited',
      async () => {
        const settings = (await admin.get('/api/admin/delivery')).body;
        return call('POST', 'delivery/settings', { ...settings, worksSaturdays: true });
      },
    ],

    'POST /api/admin/api-keys': [
      'api_key.created',
      () => call('POST', 'api-keys', { name: 'Caixa' }),
    ],
    'DELETE /api/admin/api-keys/:id': [
      'api_key.revoked',
      async () => call('DELETE', `api-keys/${(await create('api-keys', { name: 'Caixa' })).id}`),
    ],
    'DELETE /api/import/held/:digest': [
      'import.discarded',
      async () => {
        await (await linkErp(admin)).send(['codigo;nome;preco;novo preco', 'A1;Prego;1,00;2,00']);
        const { digest } = (await admin.get('/api/import/held')).body.held;
        return () => admin.send('DELETE', `/api/import/held/${digest}`);
      },
    ],
    'POST /api/admin/orders/holds/release': [
      'customer.blocked_and_released',
      async () => {
        const buyer = await shop.customer();
        await buyer.order([await shop.product({ priceCents: 2_000_000 }), 1]);
        const customerIds = [(await buyer.viewer()).customerId];
        return call('POST', 'orders/holds/release', { customerIds });
      },
    ],
    'POST /api/admin/search/synonyms': [
      'synonyms.created',
      () => call('POST', 'search/synonyms', { names: ['cano', 'tubo'] }),
    ],
    'PUT /api/admin/search/synonyms/:id': [
      'synonyms.edited',
      async () => call('PUT', await synonyms(), { names: ['trena', 'fita'] }),
    ],
    'DELETE /api/admin/search/synonyms/:id': [
      'synonyms.deleted',
      async () => call('DELETE', await synonyms()),
    ],
    'PUT /api/admin/material-list/corrections': [
      'list.corrected',
      async () =>
        call('PUT', 'material-list/corrections', {
          search: unique(),
          productId: (await shop.product()).id,
        }),
    ],
    'DELETE /api/admin/search/misses/:id': [
      'missed_search.dismissed',
      async () => {
        await shop.visitor().post('/api/catalog/search/misses', { search: 'Ana Prado' });
        const [{ id }] = (await admin.get('/api/admin/search/misses')).body.items;
        return call('DELETE', `search/misses/${id}`);
      },
    ],
  };
}
