import { Hono, type Context } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { actOnOrder } from '#features/orders/server/act-on-order.ts';
import type { Transaction } from '#server/database/database.ts';
import { createOnce } from '#server/http/create-once.ts';
import { validate, validateId } from '#server/http/validate.ts';
import type { Shop } from '#server/shop.ts';
import {
  boardQuerySchema,
  closingSchema,
  newDaySchema,
  newLoadSchema,
  planSchema,
  versionSchema,
  type BoardLoad,
} from '../admin-contracts.ts';
import { reportSchema } from '../contracts.ts';
import { closeLoad } from './close-load.ts';
import { dispatchLoad } from './dispatch-load.ts';
import { replaceLink } from './load-link.ts';
import { moveToDay } from './move-to-day.ts';
import { createLoad, replanLoad } from './plan-load.ts';
import { readBoard, readOrderStops } from './read-board.ts';
import { inOneSnapshot, readLoad } from './read-loads.ts';
import { reportForDriver } from './report-for-driver.ts';
import { serveStopPhoto } from './stop-photos.ts';
import { viewLoad } from './view-load.ts';

const manages = requires('orders.manage');
const receives = requires('money.receive');
const loadId = validateId('LOAD_NOT_FOUND');
const orderId = validateId('ORDER_NOT_FOUND');

function showLoad({ db, config }: Shop, id: string): Promise<BoardLoad> {
  return inOneSnapshot(db, async (tx) => viewLoad(tx, config, await readLoad(tx, id)));
}

/** Changes the load that the route's `:id` names, and answers with it as it was left. */
async function actOnLoad(
  c: Context<SignedInEnv, '/:id'>,
  change: (tx: Transaction, id: string) => Promise<void>,
): Promise<BoardLoad> {
  const id = c.req.param('id').toLowerCase();
  await c.env.shop.db.transaction((tx) => change(tx, id));
  return showLoad(c.env.shop, id);
}

export const dispatchRoutes = new Hono<SignedInEnv>()
  .get('/board', manages, validate('query', boardQuerySchema), async (c) => {
    const { db, config } = c.env.shop;
    return c.json(await inOneSnapshot(db, (tx) => readBoard(tx, config, c.req.valid('query').day)));
  })
  .post('/loads', manages, validate('json', newLoadSchema), async (c) => {
    const id = await createOnce(c, (tx) => createLoad(tx, c.req.valid('json'), c.var.actor));
    return c.json(await showLoad(c.env.shop, id));
  })
  .get('/loads/:id', manages, loadId, async (c) =>
    c.json(await showLoad(c.env.shop, c.req.valid('param').id)),
  )
  .put('/loads/:id', manages, loadId, validate('json', planSchema), async (c) => {
    const { id } = c.req.valid('param');
    await c.env.shop.db.transaction((tx) => replanLoad(tx, id, c.req.valid('json'), c.var.actor));
    return c.json({ id });
  })
  .post('/loads/:id/dispatch', manages, loadId, validate('json', versionSchema), async (c) => {
    const { version } = c.req.valid('json');
    return c.json(await actOnLoad(c, (tx, id) => dispatchLoad(tx, id, version, c.var.actor)));
  })
  .post('/loads/:id/link', manages, loadId, async (c) =>
    c.json(await actOnLoad(c, (tx, id) => replaceLink(tx, id, { renews: true }, c.var.actor))),
  )
  .delete('/loads/:id/link', manages, loadId, async (c) =>
    c.json(await actOnLoad(c, (tx, id) => replaceLink(tx, id, { renews: false }, c.var.actor))),
  )
  .post('/loads/:id/reports', receives, loadId, validate('json', reportSchema), async (c) => {
    const report = c.req.valid('json');
    return c.json(await actOnLoad(c, (tx, id) => reportForDriver(tx, id, report, c.var.viewer)));
  })
  .post('/loads/:id/close', receives, loadId, validate('json', closingSchema), async (c) =>
    c.json(await actOnLoad(c, (tx, id) => closeLoad(tx, id, c.req.valid('json'), c.var.actor))),
  )
  .get('/photos/:id', manages, validateId('NOT_FOUND'), (c) =>
    serveStopPhoto(c.env.shop.db, c.req.valid('param').id),
  )
  .get('/orders/:id', manages, orderId, async (c) => {
    const { db, config } = c.env.shop;
    const { id } = c.req.valid('param');
    return c.json({ stops: await inOneSnapshot(db, (tx) => readOrderStops(tx, config, id)) });
  })
  .post('/orders/:id/day', manages, orderId, validate('json', newDaySchema), async (c) =>
    c.json(await actOnOrder(c, 'order.edited', moveToDay, c.req.valid('json'))),
  );
