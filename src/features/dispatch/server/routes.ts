import { Hono, type Context } from 'hono';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate } from '#server/http/validate.ts';
import { reportSchema, stopPhotoSchema } from '../contracts.ts';
import { LOAD_KEY_HEADER } from '../driver-link.ts';
import type { Load, Stop } from '../load.ts';
import { standingReport } from '../stop.ts';
import { loadOfKey, requireLiveLink } from './load-link.ts';
import { lockLoad } from './lock-load.ts';
import { inOneSnapshot, readLoad } from './read-loads.ts';
import { hasReport, reportStop } from './report-stop.ts';
import { storeStopPhoto } from './stop-photos.ts';
import { viewForDriver } from './view-for-driver.ts';

/** The key is checked before the lock, so that a stranger holds nobody up, and again under it. */
async function changeOwnLoad(
  c: Context<ApiEnv>,
  change: (tx: Transaction, load: Load) => Promise<unknown>,
): Promise<void> {
  const { db, config } = c.env.shop;
  const key = c.req.header(LOAD_KEY_HEADER);
  const { id } = await loadOfKey(db, config, key);
  await db.transaction(async (tx) => {
    const load = await lockLoad(tx, id);
    await loadOfKey(tx, config, key);
    await change(tx, load);
  });
}

function checkReplacing({ reports }: Stop): void {
  if (standingReport(reports)?.actorKind === 'driver') return;
  const message = 'Foi a loja que registrou esta parada. Fale com ela para corrigir.';
  throw new ShopError('STOP_CHANGED', { message });
}

/** No login: the key of a load's link opens that load, and nothing else. */
export const driverRoutes = new Hono<ApiEnv>()
  .get('/load', anyone, async (c) => {
    const { db, config } = c.env.shop;
    const row = await loadOfKey(db, config, c.req.header(LOAD_KEY_HEADER));
    const expiresAt = requireLiveLink(config, row);
    return c.json(
      await inOneSnapshot(db, async (tx) =>
        viewForDriver(tx, await readLoad(tx, row.id), expiresAt),
      ),
    );
  })
  .post('/reports', anyone, validate('json', reportSchema), async (c) => {
    const report = c.req.valid('json');
    await changeOwnLoad(c, async (tx, load) => {
      // One whose answer was lost is acknowledged even after the link has run out.
      if (hasReport(load, report.id)) return;
      requireLiveLink(c.env.shop.config, load);
      await reportStop(tx, load, report, { actor: { kind: 'driver' }, checkReplacing });
    });
    return c.json({ id: report.id });
  })
  .post('/photos', anyone, validate('json', stopPhotoSchema), async (c) => {
    const { reportId, jpeg } = c.req.valid('json');
    await changeOwnLoad(c, async (tx, load) => {
      requireLiveLink(c.env.shop.config, load);
      if (!hasReport(load, reportId)) throw new ShopError('NOT_FOUND');
      await storeStopPhoto(tx, reportId, jpeg);
    });
    return c.json({ id: reportId });
  });
