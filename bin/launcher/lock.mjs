import { mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from './messages.mjs';
import { toolsFolder } from './project.mjs';

const HEARTBEAT_MS = 2_000;
/** After a reboot a dead owner's process id may be someone else's, so silence counts as death. */
const ABANDONED_AFTER_MS = 60_000;

/**
 * Runs `work` while no other process holds the lock of that name. Each contender leaves a ticket
 * and goes ahead only if it then sees no other live one. A dead owner's ticket is just ignored,
 * so there is no reclaiming to race over.
 * @type {<T>(name: string, work: () => Promise<T>) => Promise<T>}
 */
export const withLock = async (name, work) => {
  const folder = join(toolsFolder, 'locks', name);
  const ticket = join(folder, String(process.pid));
  mkdirSync(folder, { recursive: true });

  for (let attempt = 1; ; attempt++) {
    writeFileSync(ticket, '');
    if (!readdirSync(folder).some((pid) => isLiveRival(folder, Number(pid)))) break;
    rmSync(ticket);
    if (attempt === 5) say(`Waiting for another Alicerce process (${name})…`);
    await sleep(100 + Math.random() * 200);
  }

  const heartbeat = setInterval(() => utimesSync(ticket, new Date(), new Date()), HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(ticket, { force: true });
  }
};

/** @type {(folder: string, pid: number) => boolean} */
const isLiveRival = (folder, pid) => {
  if (pid === process.pid) return false;
  try {
    process.kill(pid, 0);
    return Date.now() - statSync(join(folder, String(pid))).mtimeMs < ABANDONED_AFTER_MS;
  } catch {
    return false;
  }
};
