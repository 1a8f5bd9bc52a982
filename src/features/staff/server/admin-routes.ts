import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { readCustomer } from '#features/customers/server/customer-queries.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { adminRoleSchema } from '../admin-contracts.ts';
import { issueRecoveryLink } from './issue-recovery-link.ts';
import { setAdminRole } from './set-admin-role.ts';

const customerId = validateId('CUSTOMER_NOT_FOUND');

/** Mounted with the customers' routes: a login is reached through its customer. */
export const staffRoutes = new Hono<SignedInEnv>()
  .post('/:id/recovery-link', requires('customers.manage'), customerId, async (c) =>
    c.json(await issueRecoveryLink(c.env.shop, c.req.valid('param').id, c.var.viewer)),
  )
  .post(
    '/:id/role',
    requires('staff.manage'),
    customerId,
    validate('json', adminRoleSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      await setAdminRole(c.env.shop.db, id, c.req.valid('json').isAdmin, c.var.actor);
      return c.json(await readCustomer(c.env.shop.db, id));
    },
  );
