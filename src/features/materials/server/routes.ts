import { Hono } from 'hono';
import { sessionOf } from '#features/auth/server/session-cookie.ts';
import { can } from '#lib/permissions.ts';
import { ShopError } from '#server/errors.ts';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate } from '#server/http/validate.ts';
import { networkOf } from '#server/network-of.ts';
import { countAttempt } from '#server/throttle.ts';
import { pastedListSchema } from '../contracts.ts';
import { matchList } from './match-list.ts';

/** Longer lists have a tighter limit of their own, so that using it up refuses no ordinary one. */
const ORDINARY_LINES = 40;

/** Changes nothing: it is a POST because a list does not fit in an address. */
export const materialListRoutes = new Hono<ApiEnv>().post(
  '/',
  anyone,
  validate('json', pastedListSchema),
  async (c) => {
    const { shop, clientAddress } = c.env;
    const { text, asked, customerId } = c.req.valid('json');
    const viewer = (await sessionOf(shop, c.req.raw))?.viewer;
    const sells = viewer !== undefined && can(viewer, 'orders.manage');
    if (customerId && !sells) throw new ShopError(viewer ? 'FORBIDDEN' : 'UNAUTHENTICATED');

    const admit = (lineCount: number): Promise<void> => {
      const limit = lineCount > ORDINARY_LINES ? 'longListByNetwork' : 'listByNetwork';
      return countAttempt(shop.db, [limit, networkOf(clientAddress)]);
    };
    const setting = sells ? { customerId } : { customerId: viewer?.customerId, admit };
    c.header('Cache-Control', 'no-store');
    return c.json(await matchList(shop.db, text, { ...setting, asked }));
  },
);
