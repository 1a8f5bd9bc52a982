import { createHmac } from 'node:crypto';
import { listed } from '#features/audit/details.ts';
import { recordExport } from '#features/audit/server/record.ts';
import { provePassword } from '#features/auth/server/change-password.ts';
import { formatDateTime } from '#lib/dates.ts';
import { person } from '#server/actor.ts';
import { PIECE_BYTES } from '#server/backups/backup-store.ts';
import { ShopError } from '#server/errors.ts';
import { isSameSecret } from '#server/is-same-secret.ts';
import type { Shop } from '#server/shop.ts';
import { keptBackups } from './kept-backups.ts';

// A backup may be far larger than a function's reply, so the browser fetches it piece by piece. The
// password is given once, for a ticket that opens that backup to that session.

/** Enough for a gigabyte on a slow line. */
const TICKET_LASTS_MS = 3 * 3_600_000;

interface Download {
  name: string;
  sessionId: string;
}

function ticketFor({ config }: Shop, { name, sessionId }: Download, expiresAt: number): string {
  const claim = JSON.stringify(['backup-download', name, sessionId, expiresAt]);
  return `${expiresAt}.${createHmac('sha256', config.authSecret).update(claim).digest('hex')}`;
}

function opens(shop: Shop, download: Download, ticket: string): boolean {
  const expiresAt = Number.parseInt(ticket, 10);
  return expiresAt > Date.now() && isSameSecret(ticket, ticketFor(shop, download, expiresAt));
}

export async function beginDownload(
  shop: Shop,
  download: Download,
  { userId, password }: { userId: string; password: string },
): Promise<{ ticket: string; pieces: number }> {
  await provePassword(shop.db, userId, password);
  const kept = shop.backups ? await keptBackups(shop.backups.store) : [];
  const backup = kept.find(({ name }) => name === download.name);
  if (!backup) throw new ShopError('BACKUP_NOT_FOUND');

  const details = listed({ 'Cópia feita em': formatDateTime(backup.createdAt) });
  await recordExport(shop.db, { actor: person(userId), action: 'backup.downloaded', details });
  return {
    ticket: ticketFor(shop, download, Date.now() + TICKET_LASTS_MS),
    pieces: Math.ceil(backup.bytes / PIECE_BYTES),
  };
}

export async function downloadPiece(
  shop: Shop,
  download: Download,
  { ticket, index }: { ticket: string; index: number },
): Promise<Uint8Array<ArrayBuffer>> {
  if (!opens(shop, download, ticket)) throw new ShopError('DOWNLOAD_EXPIRED');
  const piece = await shop.backups?.store.readPiece(download.name, index);
  if (!piece) throw new ShopError('BACKUP_NOT_FOUND');
  return piece;
}
