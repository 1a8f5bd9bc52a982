import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { customerQuerySchema } from '../admin-contracts.ts';
import { listCustomers, readCustomer } from './customer-queries.ts';

const customerId = validateId('CUSTOMER_NOT_FOUND');

export const adminCustomerRoutes = new Hono<SignedInEnv>()
  .get('/', requires('customers.manage'), validate('query', customerQuerySchema), async (c) =>
    c.json(await listCustomers(c.env.shop.db, c.req.valid('query'))),
  )
  .get('/:id', requires('customers.manage'), customerId, async (c) =>
    c.json(await readCustomer(c.env.shop.db, c.req.valid('param').id)),
  );
