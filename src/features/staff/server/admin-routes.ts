import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { disclosureTo, readCustomer } from '#features/customers/server/customer-queries.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { newInvitationSchema, roleChangeSchema } from '../admin-contracts.ts';
import { changeRole } from './change-role.ts';
import { cancelInvitation, invite } from './invitations.ts';
import { issueRecoveryLink } from './issue-recovery-link.ts';
import { readTeam } from './read-team.ts';

const managesStaff = requires('staff.manage');
const customerId = validateId('CUSTOMER_NOT_FOUND');

/** Mounted with the customers' routes: a login is reached through its customer. */
export const staffRoutes = new Hono<SignedInEnv>()
  .post('/:id/recovery-link', requires('customers.manage'), customerId, async (c) =>
    c.json(await issueRecoveryLink(c.env.shop, c.req.valid('param').id, c.var.viewer)),
  )
  .post('/:id/role', managesStaff, customerId, validate('json', roleChangeSchema), async (c) => {
    const { id } = c.req.valid('param');
    await changeRole(c.env.shop.db, id, c.req.valid('json').role, c.var.actor);
    return c.json(await readCustomer(c.env.shop.db, id, disclosureTo(c.var.viewer)));
  });

export const teamRoutes = new Hono<SignedInEnv>()
  .get('/', managesStaff, async (c) => c.json(await readTeam(c.env.shop.db)))
  .post('/invitations', managesStaff, validate('json', newInvitationSchema), async (c) =>
    c.json(await invite(c.env.shop, c.req.valid('json'), c.var.viewer.id)),
  )
  .delete('/invitations/:id', managesStaff, validateId('NOT_FOUND'), async (c) => {
    await cancelInvitation(c.env.shop.db, c.req.valid('param').id, c.var.actor);
    return c.json(await readTeam(c.env.shop.db));
  });
