import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { createOnce } from '#server/http/create-once.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { deliverySettingsSchema, zoneEditSchema, zoneSchema } from '../admin-contracts.ts';
import { readDeliveryTerms } from './delivery-terms.ts';
import { addZone, editZone, removeZone, saveDeliverySettings } from './edit-delivery-terms.ts';

const zoneId = validateId('ZONE_NOT_FOUND');

export const adminDeliveryRoutes = new Hono<SignedInEnv>()
  .get('/', requires('settings.manage'), async (c) =>
    c.json(await readDeliveryTerms(c.env.shop.db)),
  )
  .post(
    '/settings',
    requires('settings.manage'),
    validate('json', deliverySettingsSchema),
    async (c) =>
      c.json(await saveDeliverySettings(c.env.shop.db, c.req.valid('json'), c.var.actor)),
  )
  .post('/zones', requires('settings.manage'), validate('json', zoneSchema), async (c) => {
    await createOnce(c, (tx) => addZone(tx, c.req.valid('json'), c.var.actor));
    return c.json(await readDeliveryTerms(c.env.shop.db));
  })
  .post(
    '/zones/:id',
    requires('settings.manage'),
    zoneId,
    validate('json', zoneEditSchema),
    async (c) =>
      c.json(
        await editZone(c.env.shop.db, c.req.valid('param').id, c.req.valid('json'), c.var.actor),
      ),
  )
  .delete('/zones/:id', requires('settings.manage'), zoneId, async (c) =>
    c.json(await removeZone(c.env.shop.db, c.req.valid('param').id, c.var.actor)),
  );
