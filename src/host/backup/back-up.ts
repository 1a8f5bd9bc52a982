import { dumpShop, type Dumped } from '#features/backups/server/dump-shop.ts';
import { encodeBackup } from '#features/backups/server/format.ts';
import type { Shop } from '#server/shop.ts';
import { writeDurably } from '../data/flush.ts';
import { knownLayout } from '../data/migrations.ts';

export function backUp({ db, photos }: Shop, file: string): Promise<Dumped> {
  return encodeBackup(
    (write) => dumpShop({ db, photos, layout: knownLayout() }, write),
    (bytes) => writeDurably(file, bytes),
  );
}
