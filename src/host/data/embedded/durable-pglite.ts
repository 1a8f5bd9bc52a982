import { fsyncSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PGlite, type Extension } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { canFlushFolders, flushFolder, flushTree } from '../flush.ts';

// As it comes, PGlite never asks the system to put anything on disk: it starts Postgres with fsync
// off, and its file system answers `fsync` by doing nothing. With both mended, Postgres keeps its
// own order: the log at each commit, the data files and folders at each checkpoint.

/** What Emscripten keeps of an open file or folder. */
interface Stream {
  nfd: number;
  node: { isFolder: boolean };
}

/** Postgres's two template databases are most of a new cluster's files, and are never opened. */
const TEMPLATES = /[\\/]base[\\/][14]$/;

const startParams = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...[
    'fsync=on',
    // The default is `fdatasync`, which Emscripten answers without asking the file system.
    'wal_sync_method=fsync',
  ].flatMap((setting) => ['-c', setting]),
];

/** @param onFailure Must not return: after a failed flush, nobody knows what is on the disk. */
function realFsync(onFailure: (error: unknown) => never): Extension {
  function fsync({ nfd, node }: Stream): number {
    try {
      if (canFlushFolders || !node.isFolder) fsyncSync(nfd);
    } catch (error) {
      onFailure(error);
    }
    return 0;
  }
  const install = ({ NODEFS }: { NODEFS: { stream_ops: object } }): void =>
    void Object.assign(NODEFS.stream_ops, { fsync });

  return {
    name: 'fsync',
    setup: (_, options: { preRun: unknown[] }) =>
      Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, install] } }),
  };
}

/** Made aside and then moved into place, so that an interrupted first start leaves nothing broken. */
export async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  const client = await PGlite.create(draft, { extensions: { pg_trgm } });
  await client.close();
  await flushTree(draft, TEMPLATES);
  await rename(draft, folder);
  await flushFolder(dirname(folder));
}

export function openCluster(
  folder: string,
  onFailedFlush: (error: unknown) => never,
): Promise<PGlite> {
  const extensions = { pg_trgm, fsync: realFsync(onFailedFlush) };
  return PGlite.create(folder, { extensions, startParams });
}
