import { gunzipSync } from 'node:zlib';
import { setTimeout as sleep } from 'node:timers/promises';
import { TICKET_HEADER, type BackupStatus } from '#features/backups/contracts.ts';
import type { Client } from './client.ts';

const BACKUPS = '/api/admin/backups';

/** Waits until none is being made. */
export async function settledBackups(owner: Client): Promise<BackupStatus> {
  for (;;) {
    const status: BackupStatus = (await owner.get(BACKUPS)).body;
    if (!status.isRunning) return status;
    await sleep(100);
  }
}

export async function backUpNow(owner: Client) {
  await settledBackups(owner);
  await owner.post(BACKUPS);
  return settledBackups(owner);
}

export function askToDownload(owner: Client, name: string, password = owner.credentials.password) {
  return owner.post(`${BACKUPS}/${name}/download`, { currentPassword: password });
}

export function fetchPiece(client: Client, name: string, index: number, ticket: string) {
  const cookie = [...client.cookies].map((pair) => pair.join('=')).join('; ');
  return fetch(`${client.url}${BACKUPS}/${name}/pieces/${index}`, {
    headers: { cookie, [TICKET_HEADER]: ticket },
  });
}

/** The pieces, fetched as the panel does. */
export async function download(owner: Client, name: string) {
  const { ticket, pieces } = (await askToDownload(owner, name)).body;
  const fetched: Buffer[] = [];
  while (fetched.length < pieces) {
    fetched.push(
      Buffer.from(await (await fetchPiece(owner, name, fetched.length, ticket)).bytes()),
    );
  }
  return fetched;
}

/** Read without the shop's own reader. */
export function entriesOf(backup: Uint8Array) {
  const lines = gunzipSync(backup).toString().trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}
