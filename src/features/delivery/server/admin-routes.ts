import { Hono } from 'hono';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { deliverySettingsSchema, zoneSchema } from '../admin-contracts.ts';
import {
  addZone,
  editZone,
  readDeliveryTerms,
  removeZone,
  saveDeliverySettings,
} from './delivery-terms.ts';

const zoneId = validateId('ZONE_NOT_FOUND');

export const adminDeliveryRoutes = new Hono<ApiEnv>()
  .get('/', async (c) => c.json(await readDeliveryTerms(c.env.shop.db)))
  .post('/settings', validate('json', deliverySettingsSchema), async (c) =>
    c.json(await saveDeliverySettings(c.env.shop.db, c.req.valid('json'))),
  )
  .post('/zones', validate('json', zoneSchema), async (c) =>
    c.json(await addZone(c.env.shop.db, c.req.valid('json'))),
  )
  .post('/zones/:id', zoneId, validate('json', zoneSchema), async (c) =>
    c.json(await editZone(c.env.shop.db, c.req.valid('param').id, c.req.valid('json'))),
  )
  .delete('/zones/:id', zoneId, async (c) =>
    c.json(await removeZone(c.env.shop.db, c.req.valid('param').id)),
  );
