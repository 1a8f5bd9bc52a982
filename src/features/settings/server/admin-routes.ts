import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { validate } from '#server/http/validate.ts';
import { settingsEditSchema } from '../admin-contracts.ts';
import { editSettings } from './edit-settings.ts';
import { readSettings } from './read-settings.ts';

export const adminSettingsRoutes = new Hono<SignedInEnv>()
  .get('/', requires('settings.manage'), async (c) => c.json(await readSettings(c.env.shop.db)))
  .patch('/', requires('settings.manage'), validate('json', settingsEditSchema), async (c) =>
    c.json(await editSettings(c.env.shop.db, c.req.valid('json'), c.var.actor)),
  );
