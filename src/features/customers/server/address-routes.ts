import { Hono } from 'hono';
import { savedAddressSchema } from '#features/account/contracts.ts';
import { recordChange } from '#features/audit/server/record.ts';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { createOnce } from '#server/http/create-once.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { addAddress, editAddress, listAddresses, removeAddress } from './address-book.ts';
import { lockUnerased } from './lock-customer.ts';

const managers = requires('customers.manage');
const customerId = validateId('CUSTOMER_NOT_FOUND');
const addressEntry = validate('json', savedAddressSchema);

/** Call it in the change's transaction: a refusal takes the entry back. */
async function beginChange(tx: Transaction, id: string, actor: Actor): Promise<void> {
  await lockUnerased(tx, id);
  await recordChange(tx, { actor, action: 'customer.addresses_changed', subject: { id } });
}

/** The book that the customer sees in their account. Each change answers with all of it. */
export const adminAddressRoutes = new Hono<SignedInEnv>()
  .post('/:id/addresses', managers, customerId, addressEntry, async (c) => {
    const { id } = c.req.valid('param');
    await createOnce(c, async (tx) => {
      await beginChange(tx, id, c.var.actor);
      return addAddress(tx, id, c.req.valid('json'));
    });
    return c.json(await listAddresses(c.env.shop.db, id), 201);
  })
  .put('/:id/addresses/:addressId', managers, customerId, addressEntry, async (c) => {
    const own = { customerId: c.req.valid('param').id, id: c.req.param('addressId') };
    const book = await c.env.shop.db.transaction(async (tx) => {
      await beginChange(tx, own.customerId, c.var.actor);
      return editAddress(tx, own, c.req.valid('json'));
    });
    return c.json(book);
  })
  .delete('/:id/addresses/:addressId', managers, customerId, async (c) => {
    const own = { customerId: c.req.valid('param').id, id: c.req.param('addressId') };
    const book = await c.env.shop.db.transaction(async (tx) => {
      await beginChange(tx, own.customerId, c.var.actor);
      return removeAddress(tx, own);
    });
    return c.json(book);
  });
