import { Hono } from 'hono';
import { signedInOnly, type SignedInEnv } from '#features/auth/server/guards.ts';
import {
  addAddress,
  editAddress,
  listAddresses,
  makeDefaultAddress,
  removeAddress,
} from '#features/customers/server/address-book.ts';
import { exportCustomer } from '#features/privacy/server/export-customer.ts';
import { createOnce } from '#server/http/create-once.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { ownOrdersQuerySchema, profileSchema, savedAddressSchema } from '../contracts.ts';
import { listOwnOrders } from './own-orders.ts';
import { readProfile, saveProfile } from './profile.ts';

const addressId = validateId('ADDRESS_NOT_FOUND');
const addressEntry = validate('json', savedAddressSchema);

/** Every change to an address answers with all of them, since it may have moved the default. */
export const accountRoutes = new Hono<SignedInEnv>()
  .get('/profile', signedInOnly, async (c) =>
    c.json(await readProfile(c.env.shop.db, c.var.viewer.customerId)),
  )
  .put('/profile', signedInOnly, validate('json', profileSchema), async (c) =>
    c.json(await saveProfile(c.env.shop.db, c.var.viewer.customerId, c.req.valid('json'))),
  )
  .get('/orders', signedInOnly, validate('query', ownOrdersQuerySchema), async (c) =>
    c.json(await listOwnOrders(c.env.shop.db, c.var.viewer.customerId, c.req.valid('query'))),
  )
  .get('/export', signedInOnly, async (c) =>
    c.json(await exportCustomer(c.env.shop.db, c.var.viewer.customerId)),
  )
  .get('/addresses', signedInOnly, async (c) =>
    c.json(await listAddresses(c.env.shop.db, c.var.viewer.customerId)),
  )
  .post('/addresses', signedInOnly, addressEntry, async (c) => {
    const { customerId } = c.var.viewer;
    await createOnce(c, (tx) => addAddress(tx, customerId, c.req.valid('json')));
    return c.json(await listAddresses(c.env.shop.db, customerId), 201);
  })
  .put('/addresses/:id', signedInOnly, addressId, addressEntry, async (c) => {
    const own = { ...c.req.valid('param'), customerId: c.var.viewer.customerId };
    return c.json(await editAddress(c.env.shop.db, own, c.req.valid('json')));
  })
  .post('/addresses/:id/default', signedInOnly, addressId, async (c) => {
    const own = { ...c.req.valid('param'), customerId: c.var.viewer.customerId };
    return c.json(await makeDefaultAddress(c.env.shop.db, own));
  })
  .delete('/addresses/:id', signedInOnly, addressId, async (c) => {
    const own = { ...c.req.valid('param'), customerId: c.var.viewer.customerId };
    return c.json(await removeAddress(c.env.shop.db, own));
  });
