import { Hono } from 'hono';
import { recordExport } from '#features/audit/server/record.ts';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { disclosureTo, readCustomer } from '#features/customers/server/customer-queries.ts';
import { validateId } from '#server/http/validate.ts';
import { anonymiseCustomer } from './anonymise-customer.ts';
import { exportCustomer } from './export-customer.ts';

const customerId = validateId('CUSTOMER_NOT_FOUND');

export const privacyRoutes = new Hono<SignedInEnv>()
  .get('/:id/export', requires('customers.privacy'), customerId, async (c) => {
    const { db } = c.env.shop;
    const subject = c.req.valid('param');
    const data = await exportCustomer(db, subject.id);
    await recordExport(db, { actor: c.var.actor, action: 'customer.exported', subject });
    return c.json(data);
  })
  .post('/:id/anonymise', requires('customers.privacy'), customerId, async (c) => {
    const { id } = c.req.valid('param');
    await anonymiseCustomer(c.env.shop, id, c.var.actor);
    return c.json(await readCustomer(c.env.shop.db, id, disclosureTo(c.var.viewer)));
  });
