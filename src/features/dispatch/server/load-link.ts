import { createHmac } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { currentDay } from '#lib/dates.ts';
import * as z from '#lib/zod.ts';
import type { Actor } from '#server/actor.ts';
import type { Config } from '#server/config.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { isSameSecret } from '#server/is-same-secret.ts';
import { loads } from '#server/schema/loads.ts';
import type { BoardLoad } from '../admin-contracts.ts';
import { DRIVER_PAGE, LINK_HOURS, loadIdIn } from '../driver-link.ts';
import { loadStateOf, type LoadRow } from '../load.ts';
import { lockLoad } from './lock-load.ts';
import { recordLoadChange } from './record-load-change.ts';

/** A truck loaded on Saturday for Monday needs its link on Monday, so days of waiting do not count. */
export function newLinkExpiry({ day }: LoadRow): Date {
  const waitMs = Math.max(0, Date.parse(day) - Date.parse(currentDay()));
  return new Date(Date.now() + waitMs + LINK_HOURS * 60 * 60 * 1000);
}

/** Derived, so that staff can send it again and a copy of the database opens nothing. */
function keyOf({ authSecret }: Config, id: string, expiresAt: Date): string {
  const signature = createHmac('sha256', authSecret)
    .update(`load-link ${id} ${expiresAt.toISOString()}`)
    .digest('base64url');
  return `${id}.${signature}`;
}

/** The key is in the fragment, which browsers send neither to a server's log nor as a Referer. */
export function linkOf(config: Config, load: LoadRow): BoardLoad['link'] {
  const { id, linkExpiresAt } = load;
  if (loadStateOf(load) !== 'out' || !linkExpiresAt || linkExpiresAt <= new Date()) return null;
  return {
    url: `${config.siteUrl}${DRIVER_PAGE}#${keyOf(config, id, linkExpiresAt)}`,
    expiresAt: linkExpiresAt.toISOString(),
  };
}

/** The load that this key was last made for, even if the link has since run out. */
export async function loadOfKey(db: Database, config: Config, key = ''): Promise<LoadRow> {
  const { data: id } = z.guid().safeParse(loadIdIn(key));
  const [load] = id ? await db.select().from(loads).where(eq(loads.id, id)) : [];
  if (!load?.linkExpiresAt) throw new ShopError('LOAD_LINK_ENDED');
  if (!isSameSecret(key, keyOf(config, load.id, load.linkExpiresAt)))
    throw new ShopError('LOAD_LINK_ENDED');
  return load;
}

/** @returns When the link runs out. */
export function requireLiveLink(config: Config, load: LoadRow): string {
  const link = linkOf(config, load);
  if (link) return link.expiresAt;
  throw new ShopError(load.closedAt ? 'LOAD_CLOSED' : 'LOAD_LINK_ENDED');
}

/** The link that there was stops working. Unless `renews`, none takes its place. */
export async function replaceLink(
  tx: Transaction,
  id: string,
  { renews }: { renews: boolean },
  actor: Actor,
): Promise<void> {
  const load = await lockLoad(tx, id);
  if (loadStateOf(load) !== 'out') throw new ShopError('LOAD_NOT_OUT');
  const linkExpiresAt = renews ? newLinkExpiry(load) : null;
  await tx.update(loads).set({ linkExpiresAt }).where(eq(loads.id, id));
  const action = renews ? 'load.link_issued' : 'load.link_revoked';
  await recordLoadChange(tx, load, { actor, action });
}
