import type { ProductRecord } from '#features/catalog/product-record.ts';
import type { Permission } from '#lib/permissions.ts';
import { SAVED_ADDRESS, type Client } from '#tests/support/client.ts';
import { saleOf, salesCounter } from '#tests/support/sales-counter.ts';

interface OwnRecord {
  /** Makes something that belongs to this customer, and returns the id that goes in the path. */
  make: (customer: Client, product: ProductRecord, staff: Client) => Promise<string>;
  body?: object;
  /** Lets staff reach anybody's. */
  openTo?: Permission;
}

const anOrder: OwnRecord['make'] = async (customer, product) =>
  (await customer.order([product, 1])).orderId;
const aQuote: OwnRecord['make'] = async (customer, product, staff) => {
  const { customerId: id } = await customer.viewer();
  const quote = { ...saleOf([product, 1]), customer: { id }, finish: 'quote' };
  return (await salesCounter(staff).sell(quote)).body.orderId;
};
const anAddress: OwnRecord['make'] = async (customer) =>
  (await customer.post('/api/account/addresses', SAVED_ADDRESS)).body[0].id;

/** The signed-in routes that take an id. One that is missing here fails the tests. */
export const ownRecords: Record<string, OwnRecord> = {
  'PUT /api/account/addresses/:id': { make: anAddress, body: SAVED_ADDRESS },
  'POST /api/account/addresses/:id/default': { make: anAddress },
  'DELETE /api/account/addresses/:id': { make: anAddress },
  'GET /api/orders/:id': { make: anOrder, openTo: 'orders.manage' },
  'GET /api/orders/:id/ways-to-pay': { make: anOrder, openTo: 'orders.manage' },
  'POST /api/orders/:id/accept': { make: aQuote },
  'POST /api/orders/:id/decline': { make: aQuote },
  'POST /api/orders/:id/cancel': { make: anOrder },
  'POST /api/orders/:id/withdrawal': { make: anOrder },
  'POST /api/orders/:id/payment-link': { make: anOrder, openTo: 'orders.manage' },
};
