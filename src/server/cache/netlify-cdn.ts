import { setTimeout as sleep } from 'node:timers/promises';
import { purgeCache } from '@netlify/cache';
import { and, arrayOverlaps, gt, inArray, isNull, or, sql } from 'drizzle-orm';
import { inBatches } from '../database/bulk.ts';
import type { Database } from '../database/database.ts';
import type { Environment } from '../environment.ts';
import type { PageCache } from '../platform.ts';
import { pagePurges } from '../schema/outbox.ts';
import { condenseTags } from './tags.ts';

const PURGES_PER_CALL = 1000;
/** Netlify does not say how many one call may name. */
const TAGS_PER_CALL = 100;
const PURGE_TIMEOUT_MS = 5000;
/** Netlify answers a purge before it has reached every edge, which takes a few seconds. */
const PURGE_SPREAD_MS = 5000;
const VISIT_TIMEOUT_MS = 20_000;

/** `purgeCache` takes no signal, and a save or a payment's webhook is waiting for it. */
function purgeInTime(tags: string[], apiURL: string | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error('Netlify did not answer the purge in time.'));
    const timer = setTimeout(giveUp, PURGE_TIMEOUT_MS);
    void purgeCache({ tags, apiURL })
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/**
 * A purge can have overtaken a render only if it was committed and sent after the render began.
 * One that is not marked as sent counts too: Netlify may have taken it this very moment.
 */
async function wasPurgedWithin(
  db: Database,
  tags: string[],
  milliseconds: number,
): Promise<boolean> {
  const renderStart = sql`now() - make_interval(secs => ${milliseconds / 1000})`;
  const overtaking = and(
    arrayOverlaps(pagePurges.tags, tags),
    // This is when its transaction began, and a function's lasts a minute at most.
    gt(pagePurges.createdAt, sql`${renderStart} - interval '1 minute'`),
    or(isNull(pagePurges.sentAt), gt(pagePurges.sentAt, renderStart)),
  );
  return (await db.$count(pagePurges, overtaking)) > 0;
}

export function netlifyCdn(siteUrl: string, environment: Environment): PageCache {
  const apiURL = environment.NETLIFY_API_URL;

  /** A purge is marked as sent only once Netlify has taken it, so a refused one is sent again. */
  async function applyPurges(db: Database): Promise<string[]> {
    if (environment.OFFLINE === '1' && !apiURL) return [];

    const unsent = await db
      .select({ id: pagePurges.id, tags: pagePurges.tags })
      .from(pagePurges)
      .where(isNull(pagePurges.sentAt))
      .orderBy(pagePurges.id)
      .limit(PURGES_PER_CALL);
    if (unsent.length === 0) return [];

    const tags = condenseTags(unsent.flatMap((purge) => purge.tags));
    await Promise.all([...inBatches(tags, TAGS_PER_CALL)].map((some) => purgeInTime(some, apiURL)));
    const ids = unsent.map((purge) => purge.id);
    await db
      .update(pagePurges)
      .set({ sentAt: sql`now()` })
      .where(inArray(pagePurges.id, ids));
    return unsent.length < PURGES_PER_CALL ? tags : [...tags, ...(await applyPurges(db))];
  }

  async function visit(path: string): Promise<number> {
    const response = await fetch(siteUrl + path, { signal: AbortSignal.timeout(VISIT_TIMEOUT_MS) });
    await response.arrayBuffer();
    return response.status;
  }

  return { applyPurges, letPurgesSpread: () => sleep(PURGE_SPREAD_MS), visit, wasPurgedWithin };
}
