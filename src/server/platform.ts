import type { Backups } from './backups/backups-port.ts';
import type { Config } from './config.ts';
import type { Connection, Database } from './database/database.ts';
import type { Mailer } from './mail/mailer.ts';
import type { PhotoStore } from './photos/photo-store.ts';

export interface PageCache {
  /** Purges what committed transactions have recorded since the last call, and returns the tags. */
  applyPurges: (db: Database) => Promise<string[]>;
  /** Waits until what was just purged is gone everywhere. Left out by a cache that purges at once. */
  letPurgesSpread?: () => Promise<void>;
  /** Spaces out the prebuilds of a run of edits. False when a later one will do for this edit too. */
  waitForTurnToPrebuild?: () => Promise<boolean>;
  /** Asks for a page as a shopper would, which leaves it in the cache. Returns the status. */
  visit: (path: string) => Promise<number>;
  /**
   * Whether a purge of these tags may have come and gone during a render that took this long. Left
   * out by a cache that sees its own renders begin, and so needs no telling.
   */
  wasPurgedWithin?: (db: Database, tags: string[], milliseconds: number) => Promise<boolean>;
}

/** Everything that differs between Netlify and the local host. */
export interface Platform {
  config: Config;
  connect: () => Connection;
  pages: PageCache;
  photos: PhotoStore;
  /** Null: the shop makes none by itself. */
  backups: Backups | null;
  /** Null: no way to send e-mail is configured. */
  mailer: Mailer | null;
  /** Asks for a sweep soon after this moment. Left out by a host that sweeps every minute. */
  sweepAt?: ((moment: Date) => Promise<void>) | undefined;
}

/**
 * A function's second argument. Netlify never sets `platform`; the local host does, and that is
 * the one seam between the two.
 */
export interface FunctionContext {
  ip: string;
  requestId?: string;
  deploy?: { context: string };
  waitUntil?: (work: Promise<unknown>) => void;
  platform?: Platform;
}
