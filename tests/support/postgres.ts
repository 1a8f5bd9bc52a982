import { execFile, execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { LaunchError } from '../../bin/launcher/messages.mjs';
import { findPostgresPrograms } from './postgres-programs.ts';

const SETTINGS = {
  listen_addresses: '127.0.0.1',
  unix_socket_directories: '',
  max_connections: 300,
  timezone: 'UTC',
};
/** The data is thrown away, so for most tests nothing needs to survive a crash. */
const SHORTCUTS = {
  shared_buffers: '256MB',
  fsync: 'off',
  synchronous_commit: 'off',
  full_page_writes: 'off',
  wal_level: 'minimal',
  max_wal_senders: 0,
  jit: 'off',
};
const INITDB_FLAGS = ['--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync'];
/** Sorts by code point, as PGlite does, yet knows that É is a letter. */
const LOCALE = process.platform === 'linux' ? 'C.UTF-8' : 'en_US.UTF-8';

/**
 * Starts a throwaway server on a free loopback port; `url` is its superuser's. A durable one keeps
 * Postgres's own defaults, as a real shop's would.
 */
export async function startPostgres({ durable = false } = {}) {
  const programs = await findPostgresPrograms();
  const folder = mkdtempSync(join(tmpdir(), 'alicerce-postgres-'));
  const account = unprivilegedAccount();
  if (account) chownSync(folder, account.uid, account.gid);
  const options = { ...account, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };

  let server: ChildProcess | undefined;
  const removeFolder = () => rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  const abandon = () => {
    server?.kill('SIGQUIT');
    removeFolder();
  };
  const stop = async () => {
    process.off('exit', abandon);
    if (server?.kill('SIGQUIT')) await once(server, 'exit');
    removeFolder();
  };
  process.once('exit', abandon);

  try {
    const locale = ['--locale=C', `--lc-ctype=${LOCALE}`];
    await promisify(execFile)(
      join(programs, 'initdb'),
      [folder, ...INITDB_FLAGS, ...locale],
      options,
    );
    const port = await freePort();
    const settings = { ...SETTINGS, ...(durable ? {} : SHORTCUTS), port };
    const flags = Object.entries(settings).map(([key, value]) => `--${key}=${value}`);
    const launch = () => {
      server = spawn(join(programs, 'postgres'), ['-D', folder, ...flags], {
        ...options,
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      return untilReady(server);
    };
    /** Ends the server with no checkpoint, so that it has to recover from its log. */
    const crashAndRestart = async () => {
      if (server?.kill('SIGQUIT')) await once(server, 'exit');
      await launch();
    };
    await launch();
    const url = `postgres://postgres:postgres@127.0.0.1:${port}/postgres`;
    await requireTrigrams(url, programs);
    return { url, stop, crashAndRestart };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Postgres refuses to run as root. */
function unprivilegedAccount() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

function untilReady(server: ChildProcess) {
  return new Promise<void>((resolve, reject) => {
    let log = '';
    const read = (chunk: Buffer) => {
      log += chunk.toString();
      if (!log.includes('ready to accept connections')) return;
      server.stderr?.off('data', read).resume();
      resolve();
    };
    server.stderr?.on('data', read);
    server.once('error', reject);
    server.once('close', () => reject(new LaunchError(`Postgres did not start:\n${log}`)));
  });
}

async function requireTrigrams(url: string, programs: string) {
  const client = new pg.Client(url);
  await client.connect();
  const { rowCount } = await client
    .query("select from pg_available_extensions where name = 'pg_trgm'")
    .finally(() => client.end());
  if (rowCount) return;
  throw new LaunchError(`The Postgres in ${programs} lacks pg_trgm. Install postgresql-contrib.`);
}
