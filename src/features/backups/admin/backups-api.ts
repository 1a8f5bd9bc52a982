import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { hc } from 'hono/client';
import { answerTo, ApiError, fileFrom } from '#lib/api.ts';
import { TICKET_HEADER, type BackupStatus } from '../contracts.ts';
import type { backupRoutes } from '../server/admin-routes.ts';

const LOOK_AGAIN_MS = 2000;
const RETRY_DELAYS_MS = [1000, 5000];

export const backupsApi = hc<typeof backupRoutes>('/api/admin/backups');

export function useBackups(): UseQueryResult<BackupStatus> {
  return useQuery({
    queryKey: ['backups'],
    queryFn: () => answerTo(backupsApi.index.$get()),
    refetchInterval: ({ state }) => (state.data?.isRunning ? LOOK_AGAIN_MS : false),
  });
}

/** A line that drops for a moment must not cost the whole download. */
async function patiently(fetchPiece: () => Promise<Blob>): Promise<Blob> {
  for (const delayMs of RETRY_DELAYS_MS) {
    try {
      return await fetchPiece();
    } catch (error) {
      if (error instanceof ApiError && error.status >= 400 && error.status < 500) throw error;
      await new Promise((resolve) => setTimeout(resolve, delayMs));
    }
  }
  return fetchPiece();
}

export async function fetchBackup(
  name: string,
  currentPassword: string,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const backup = backupsApi[':name'];
  const { ticket, pieces } = await answerTo(
    backup.download.$post({ param: { name }, json: { currentPassword } }),
  );
  const headers = { [TICKET_HEADER]: ticket };
  const fetched: Blob[] = [];
  while (fetched.length < pieces) {
    onProgress(fetched.length / pieces);
    const param = { name, index: String(fetched.length) };
    fetched.push(
      await patiently(() => fileFrom(backup.pieces[':index'].$get({ param }, { headers }))),
    );
  }
  return new Blob(fetched, { type: 'application/octet-stream' });
}
