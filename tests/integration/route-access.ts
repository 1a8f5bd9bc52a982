import type { ProductRecord } from '#features/catalog/product-record.ts';
import { SAVED_ADDRESS, type Client } from '#tests/support/client.ts';

export type Access = 'public' | 'signed-in' | 'owner' | 'owner-or-admin' | 'admin';

interface Row {
  access: Access;
  /** Makes something that belongs to this customer, and returns the id that goes in the path. */
  own?: (owner: Client, product: ProductRecord) => Promise<string>;
  body?: object;
}

const anOrder: Row['own'] = async (owner, product) => (await owner.order([product, 1])).orderId;
const anAddress: Row['own'] = async (owner) =>
  (await owner.post('/api/account/addresses', SAVED_ADDRESS)).body[0].id;

/** Who may call each route of the API. A route that is missing here fails the tests. */
export const routeAccess: Record<string, Access | Row> = {
  'GET /api/health': 'public',
  'GET /api/settings': 'public',

  'GET /api/catalog/categories': 'public',
  'GET /api/catalog/search/suggestions': 'public',
  'POST /api/catalog/search/misses': 'public',
  'POST /api/catalog/material-list': 'public',
  'GET /api/admin/search/misses': 'admin',
  'DELETE /api/admin/search/misses/:id': 'admin',
  'GET /api/admin/search/synonyms': 'admin',
  'POST /api/admin/search/synonyms': 'admin',
  'PUT /api/admin/search/synonyms/:id': 'admin',
  'DELETE /api/admin/search/synonyms/:id': 'admin',
  'GET /api/catalog/lookup': 'public',
  'GET /api/catalog/products': 'public',
  'GET /api/catalog/products/:id': 'public',

  'GET /api/delivery/zip-codes/:zipCode': 'public',
  'GET /api/delivery/offers': 'public',
  'POST /api/estimates': 'public',
  'GET /api/admin/delivery': 'admin',
  'POST /api/admin/delivery/settings': 'admin',
  'POST /api/admin/delivery/zones': 'admin',
  'POST /api/admin/delivery/zones/:id': 'admin',
  'DELETE /api/admin/delivery/zones/:id': 'admin',

  'GET /api/auth/*': 'public',
  'POST /api/auth/*': 'public',
  'GET /api/auth/session': 'public',
  'GET /api/auth/viewer': 'public',
  'POST /api/auth/sign-up': 'public',
  'POST /api/auth/recovery': 'public',
  'POST /api/auth/recovery/check': 'public',
  'POST /api/auth/recovery/reset': 'public',
  'POST /api/auth/password': 'signed-in',
  'POST /api/auth/end-sessions': 'signed-in',
  'GET /api/auth/second-factor': 'signed-in',
  'POST /api/auth/second-factor/begin': 'admin',
  'POST /api/auth/second-factor/confirm': 'admin',
  'POST /api/auth/second-factor/recovery-codes': 'signed-in',
  'POST /api/auth/second-factor/turn-off': 'signed-in',

  'GET /api/account/export': 'signed-in',
  'GET /api/account/profile': 'signed-in',
  'PUT /api/account/profile': 'signed-in',
  'GET /api/account/orders': 'signed-in',
  'GET /api/account/addresses': 'signed-in',
  'POST /api/account/addresses': 'signed-in',
  'PUT /api/account/addresses/:id': { access: 'owner', own: anAddress, body: SAVED_ADDRESS },
  'POST /api/account/addresses/:id/default': { access: 'owner', own: anAddress },
  'DELETE /api/account/addresses/:id': { access: 'owner', own: anAddress },

  'POST /api/orders': 'signed-in',
  'GET /api/orders/:id': { access: 'owner-or-admin', own: anOrder },
  'POST /api/orders/:id/cancel': { access: 'owner', own: anOrder },
  'POST /api/orders/:id/withdrawal': { access: 'owner', own: anOrder, body: {} },
  'POST /api/orders/:id/payment-link': { access: 'owner-or-admin', own: anOrder },

  'GET /api/import/export': 'admin',
  'GET /api/import/history': 'admin',
  'POST /api/import/photo-owners': 'admin',
  'POST /api/import/remembered-choices': 'admin',
  'POST /api/import/runs': 'admin',
  'POST /api/import/runs/:id/apply': 'admin',
  'POST /api/import/runs/:id/chunks': 'admin',
  'GET /api/import/runs/:id/preview': 'admin',
  'GET /api/import/runs/:id/undo': 'admin',
  'POST /api/import/runs/:id/undo': 'admin',
  'POST /api/photos/imports/:id': 'admin',

  'GET /api/payments/status': 'public',
  'POST /api/payments/verify': 'public',
  'POST /api/payments/webhook/:reference?': 'public',

  'GET /api/admin/categories': 'admin',
  'POST /api/admin/categories': 'admin',
  'PUT /api/admin/categories/:id': 'admin',
  'DELETE /api/admin/categories/:id': 'admin',
  'POST /api/admin/categories/:id/merge': 'admin',
  'GET /api/admin/pages': 'admin',
  'POST /api/admin/pages/preview': 'admin',
  'PATCH /api/admin/pages/:id': 'admin',
  'PATCH /api/admin/pricing': 'admin',
  'POST /api/admin/pricing/preview': 'admin',
  'GET /api/admin/products': 'admin',
  'POST /api/admin/products': 'admin',
  'POST /api/admin/products/bulk': 'admin',
  'GET /api/admin/products/:id': 'admin',
  'PATCH /api/admin/products/:id': 'admin',
  'DELETE /api/admin/products/:id': 'admin',
  'GET /api/admin/products/:id/ledger': 'admin',
  'POST /api/admin/rebuild': 'admin',
  'GET /api/admin/settings': 'admin',
  'PATCH /api/admin/settings': 'admin',
  'POST /api/photos': 'admin',
  'POST /api/photos/from-url': 'admin',
  'GET /api/catalog/photos/:key': 'public',

  'GET /api/admin/audit': 'admin',
  'GET /api/admin/audit/actors': 'admin',
  'GET /api/admin/customers': 'admin',
  'GET /api/admin/customers/:id': 'admin',
  'GET /api/admin/customers/:id/export': 'admin',
  'POST /api/admin/customers/:id/anonymise': 'admin',
  'POST /api/admin/customers/:id/recovery-link': 'admin',
  'POST /api/admin/customers/:id/role': 'admin',
  'GET /api/admin/dashboard': 'admin',
  'GET /api/admin/dashboard/opening': 'admin',
  'POST /api/admin/dashboard/opening/pages-reviewed': 'admin',
  'POST /api/admin/dashboard/opening/remove-demo': 'admin',
  'GET /api/admin/orders': 'admin',
  'GET /api/admin/orders/:id': 'admin',
  'GET /api/admin/orders/activity': 'admin',
  'GET /api/admin/orders/export': 'admin',
  'GET /api/admin/orders/load': 'admin',
  'POST /api/admin/orders/:id/close-withdrawal': 'admin',
  'POST /api/admin/orders/:id/notes': 'admin',
  'POST /api/admin/orders/:id/status': 'admin',
  'POST /api/admin/orders/:id/tracking': 'admin',
  'POST /api/admin/payments/:id/confirm': 'admin',
  'POST /api/admin/payments/:id/refund': 'admin',
  'POST /api/admin/payments/:id/resolve': 'admin',
};
