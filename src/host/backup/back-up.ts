import { sql } from 'drizzle-orm';
import { selectRows, type Transaction } from '#server/database/database.ts';
import type { PhotoStore } from '#server/photos/photo-store.ts';
import { SetupError } from '#server/setup-error.ts';
import type { Shop } from '#server/shop.ts';
import { countAppliedMigrations, knownMigrations } from '../data/migrations.ts';
import { FORMAT_VERSION, writeBackupFile, type Entry } from './backup-file.ts';
import { photosInUse } from './photos-in-use.ts';
import { columnList, shopTables, type Table } from './shop-tables.ts';

const ROWS_PER_ENTRY = 1000;
/** For the table in which each row holds a photo. */
const PHOTOS_PER_ENTRY = 10;

/** Work in progress, which a restored shop must not do a second time. */
const UNSAVED_TABLES = new Set(['page_purges', 'mail_outbox']);

export interface BackupCounts {
  products: number;
  orders: number;
  photos: number;
}

export function countInto(counts: BackupCounts, entry: Entry): void {
  if (entry.kind === 'photo') counts.photos++;
  if (entry.kind === 'rows' && (entry.table === 'products' || entry.table === 'orders')) {
    counts[entry.table] += entry.rows.length;
  }
}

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
  for (const key of await photos.keys()) {
    const bytes = await photos.get(key);
    if (bytes) yield { kind: 'photo', key, base64: Buffer.from(bytes).toString('base64') };
  }
}

/** Writes the whole shop as it was at one moment, while it goes on selling. */
export async function backUp(
  { db, photos }: Shop,
  file: string,
): Promise<BackupCounts & { missingPhotos: number }> {
  const counts = { products: 0, orders: 0, photos: 0 };
  // A database server can be reached from anywhere, and its photos cannot.
  let unsavedPhotos = new Set<string>();

  await writeBackupFile(file, async (write) => {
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
        const createdAt = new Date().toISOString();
        await write({ kind: 'alicerce-backup', format: FORMAT_VERSION, createdAt, migrations });
        for (const table of await shopTables(tx, knownMigrations())) {
          if (!UNSAVED_TABLES.has(table.name)) await save(rowsOf(tx, table));
        }
        unsavedPhotos = await photosInUse(tx);
      },
      { isolationLevel: 'repeatable read', accessMode: 'read only' },
    );
    await save(photosOf(photos));
    await write({ kind: 'end' });
  });
  return { ...counts, missingPhotos: unsavedPhotos.size };
}
