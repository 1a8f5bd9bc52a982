import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { readAdminOrder } from '#features/orders/server/read-admin-order.ts';
import { searchField } from '#features/search/contracts.ts';
import { can, type RoleHolder } from '#lib/permissions.ts';
import * as z from '#lib/zod.ts';
import { ShopError } from '#server/errors.ts';
import { idempotent, validate, validateId } from '#server/http/validate.ts';
import { bargainSchema, saleSchema, type Settlement } from '../admin-contracts.ts';
import { acceptanceSchema, quoteQuerySchema } from '../quote-contracts.ts';
import { acceptQuote } from './accept-quote.ts';
import { auditSale } from './audit-sale.ts';
import { declineQuote } from './decline-quote.ts';
import { findForSale } from './find-for-sale.ts';
import { listQuotes } from './list-quotes.ts';
import { makeSale } from './make-sale.ts';
import { previewSale } from './price-bargain.ts';
import { readSaleSeed } from './sale-seed.ts';

const sells = requires('orders.manage');
const findingSchema = z.object({ search: searchField, customerId: z.guid().optional() });
const quoteId = validateId('QUOTE_NOT_FOUND');

function refuseForbiddenPayment(seller: RoleHolder, { paymentMethod }: Partial<Settlement>): void {
  if (paymentMethod && !can(seller, 'money.receive')) throw new ShopError('FORBIDDEN');
}

export const saleRoutes = new Hono<SignedInEnv>()
  .post('/', sells, idempotent, validate('json', saleSchema), async (c) => {
    const [seller, request] = [c.var.viewer, c.req.valid('json')];
    refuseForbiddenPayment(seller, request);
    const idempotencyKey = c.req.valid('header')['idempotency-key'];
    return c.json(await makeSale(c.env.shop, { request, seller, idempotencyKey }));
  })
  .post('/preview', sells, validate('json', bargainSchema), async (c) =>
    c.json(await previewSale(c.env.shop, c.req.valid('json'), c.var.viewer)),
  )
  .get('/products', sells, validate('query', findingSchema), async (c) => {
    const { search, customerId } = c.req.valid('query');
    return c.json(await findForSale(c.env.shop.db, search, customerId));
  });

export const adminQuoteRoutes = new Hono<SignedInEnv>()
  .get('/', sells, validate('query', quoteQuerySchema), async (c) =>
    c.json(await listQuotes(c.env.shop, c.req.valid('query'))),
  )
  .get('/:id/seed', sells, async (c) =>
    c.json(await readSaleSeed(c.env.shop.db, c.req.param('id'))),
  )
  .post(
    '/:id/accept',
    sells,
    quoteId,
    idempotent,
    validate('json', acceptanceSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      const { actor, viewer } = c.var;
      const idempotencyKey = c.req.valid('header')['idempotency-key'];
      const accepting = { ...c.req.valid('json'), idempotencyKey, actor };
      refuseForbiddenPayment(viewer, accepting);
      await c.env.shop.db.transaction(async (tx) => {
        const order = await acceptQuote(tx, id, accepting);
        if (order) await auditSale(tx, 'quote.accepted', order, actor);
      });
      return c.json(await readAdminOrder(c.env.shop, id));
    },
  )
  .post('/:id/decline', sells, quoteId, async (c) => {
    const { id } = c.req.valid('param');
    const { actor } = c.var;
    await c.env.shop.db.transaction(async (tx) => {
      const order = await declineQuote(tx, id, { actor });
      if (order) await auditSale(tx, 'quote.declined', order, actor);
    });
    return c.json(await readAdminOrder(c.env.shop, id));
  });
