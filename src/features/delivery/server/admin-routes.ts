import { Hono } from 'hono';
import type { SignedInEnv } from '#features/auth/server/guards.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { deliverySettingsSchema, zoneSchema } from '../admin-contracts.ts';
import { readDeliveryTerms } from './delivery-terms.ts';
import { addZone, editZone, removeZone, saveDeliverySettings } from './edit-delivery-terms.ts';

const zoneId = validateId('ZONE_NOT_FOUND');

export const adminDeliveryRoutes = new Hono<SignedInEnv>()
  .get('/', async (c) => c.json(await readDeliveryTerms(c.env.shop.db)))
  .post('/settings', validate('json', deliverySettingsSchema), async (c) =>
    c.json(await saveDeliverySettings(c.env.shop.db, c.req.valid('json'), c.var.actor)),
  )
  .post('/zones', validate('json', zoneSchema), async (c) =>
    c.json(await addZone(c.env.shop.db, c.req.valid('json'), c.var.actor)),
  )
  .post('/zones/:id', zoneId, validate('json', zoneSchema), async (c) =>
    c.json(
      await editZone(c.env.shop.db, c.req.valid('param').id, c.req.valid('json'), c.var.actor),
    ),
  )
  .delete('/zones/:id', zoneId, async (c) =>
    c.json(await removeZone(c.env.shop.db, c.req.valid('param').id, c.var.actor)),
  );
