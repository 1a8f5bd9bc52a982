import { sql } from 'drizzle-orm';
import { countAppliedMigrations } from '#server/database/applied-migrations.ts';
import { selectRows, type Database, type Transaction } from '#server/database/database.ts';
import type { PhotoStore } from '#server/photos/photo-store.ts';
import { SetupError } from '#server/setup-error.ts';
import type { BackupCounts } from '../contracts.ts';
import type { Layout } from '../layout.ts';
import { countInto, FORMAT_VERSION, type Entry, type WriteEntry } from './format.ts';
import { photosInUse } from './photos-in-use.ts';
import { columnList, shopTables, type Table } from './shop-tables.ts';

const ROWS_PER_ENTRY = 1000;
/** For the table in which each row holds a photo. */
const PHOTOS_PER_ENTRY = 10;
/** On Netlify each is a request, and thousands must fit in a quarter of an hour. */
const PHOTOS_AT_ONCE = 16;

/** Work in progress, which a restored shop must not do a second time. */
const UNSAVED_TABLES = new Set(['page_purges', 'mail_outbox', 'backup_attempt']);

export interface Source {
  db: Database;
  layout: Layout;
  /** Null: the database alone. */
  photos: PhotoStore | null;
}

export type Dumped = BackupCounts & { missingPhotos: number };

async function* rowsOf(tx: Transaction, table: Table): AsyncGenerator<Entry> {
  await tx.execute(sql`
    declare backup no scroll cursor for
    select to_jsonb(saved) as row from (select ${columnList(table)} from ${sql.identifier(table.name)}) saved`);
  const count = table.name === 'stop_photos' ? PHOTOS_PER_ENTRY : ROWS_PER_ENTRY;
  for (;;) {
    const batch = await selectRows<{ row: unknown }>(tx, sql.raw(`fetch ${count} from backup`));
    if (batch.length === 0) break;
    yield { kind: 'rows', table: table.name, rows: batch.map(({ row }) => row) };
  }
  await tx.execute(sql`close backup`);
}

/** A photo is stored before any row names it, so listing them after the rows misses none. */
async function* photosOf(photos: PhotoStore): AsyncGenerator<Entry> {
  const keys = await photos.keys();
  while (keys.length > 0) {
    const batch = keys.splice(0, PHOTOS_AT_ONCE);
    const files = await Promise.all(batch.map((key) => photos.get(key)));
    for (const [index, key] of batch.entries()) {
      const bytes = files[index];
      if (bytes) yield { kind: 'photo', key, base64: Buffer.from(bytes).toString('base64') };
    }
  }
}

/** Writes the whole shop as it was at one moment, while it goes on selling. */
export async function dumpShop({ db, layout, photos }: Source, write: WriteEntry): Promise<Dumped> {
  const counts = { products: 0, orders: 0, photos: 0 };
  // A database server can be reached from anywhere, and its photos cannot.
  let unsavedPhotos = new Set<string>();

  async function save(entries: AsyncIterable<Entry>): Promise<void> {
    for await (const entry of entries) {
      countInto(counts, entry);
      if (entry.kind === 'photo') unsavedPhotos.delete(entry.key);
      await write(entry);
    }
  }

  await db.transaction(
    async (tx) => {
      const migrations = await countAppliedMigrations(tx);
      if (migrations === 0) throw new SetupError('There is no shop in this database.');
      // As after a rollback: the backup would lack the newer tables, and seem whole.
      if (migrations > layout.migrations)
        throw new SetupError('A newer Alicerce has migrated this database; update this one.');
      const createdAt = new Date().toISOString();
      await write({ kind: 'alicerce-backup', format: FORMAT_VERSION, createdAt, migrations });
      for (const table of await shopTables(tx, layout.tables)) {
        if (!UNSAVED_TABLES.has(table.name)) await save(rowsOf(tx, table));
      }
      if (photos) unsavedPhotos = await photosInUse(tx);
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
  if (photos) await save(photosOf(photos));
  await write({ kind: 'end' });
  return { ...counts, missingPhotos: unsavedPhotos.size };
}
