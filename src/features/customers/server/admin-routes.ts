import { Hono } from 'hono';
import { recordChange } from '#features/audit/server/record.ts';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { can } from '#lib/permissions.ts';
import { createOnce } from '#server/http/create-once.ts';
import { validate, validateId } from '#server/http/validate.ts';
import {
  blockSchema,
  customerEditSchema,
  customerQuerySchema,
  discountEditSchema,
  mergeSchema,
  newCustomerSchema,
} from '../admin-contracts.ts';
import { createCustomer } from './create-customer.ts';
import { currentIdOf, disclosureTo, listCustomers, readCustomer } from './customer-queries.ts';
import { editCustomer, setBlocked } from './edit-customer.ts';
import { inviteCustomer } from './invitations.ts';
import { mergeCustomers, type MoveOrders } from './merge-customers.ts';

const customerId = validateId('CUSTOMER_NOT_FOUND');
const managers = requires('customers.manage');

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- The client is typed by what Hono infers.
export function adminCustomerRoutes(moveOrders: MoveOrders) {
  return new Hono<SignedInEnv>()
    .get('/', managers, validate('query', customerQuerySchema), async (c) =>
      c.json(await listCustomers(c.env.shop.db, c.req.valid('query'), disclosureTo(c.var.viewer))),
    )
    .post('/', managers, validate('json', newCustomerSchema), async (c) => {
      const { fullName: name, ...contact } = c.req.valid('json');
      const id = await createOnce(c, async (tx) => {
        const subject = await createCustomer(tx, { name, ...contact });
        await recordChange(tx, { actor: c.var.actor, action: 'customer.created', subject });
        return subject;
      });
      return c.json(await readCustomer(c.env.shop.db, id), 201);
    })
    .get('/:id', managers, customerId, async (c) => {
      const { db } = c.env.shop;
      return c.json(
        await readCustomer(
          db,
          await currentIdOf(db, c.req.valid('param').id),
          disclosureTo(c.var.viewer),
        ),
      );
    })
    .patch('/:id', managers, customerId, validate('json', customerEditSchema), async (c) => {
      const { id } = c.req.valid('param');
      return c.json(await editCustomer(c.env.shop.db, id, c.req.valid('json'), c.var.actor));
    })
    .post(
      '/:id/discount',
      requires('pricing.manage'),
      customerId,
      validate('json', discountEditSchema),
      async (c) => {
        const { id } = c.req.valid('param');
        return c.json(await editCustomer(c.env.shop.db, id, c.req.valid('json'), c.var.actor));
      },
    )
    .post('/:id/block', managers, customerId, validate('json', blockSchema), async (c) => {
      const [{ id }, { isBlocked }] = [c.req.valid('param'), c.req.valid('json')];
      return c.json(await setBlocked(c.env.shop.db, id, isBlocked, c.var.actor));
    })
    .post('/:id/merge', managers, customerId, validate('json', mergeSchema), async (c) => {
      const { db } = c.env.shop;
      const { actor, viewer } = c.var;
      const pair = { keptId: c.req.valid('param').id, ...c.req.valid('json') };
      const mayMoveStaff = can(viewer, 'staff.manage');
      const mayPassTerms = can(viewer, 'credit.manage');
      await db.transaction((tx) =>
        mergeCustomers(tx, { ...pair, actor, mayMoveStaff, mayPassTerms, moveOrders }),
      );
      return c.json(await readCustomer(db, pair.keptId));
    })
    .post('/:id/invitation', managers, customerId, async (c) =>
      c.json(await inviteCustomer(c.env.shop, c.req.valid('param').id, c.var.actor)),
    );
}
