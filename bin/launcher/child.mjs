import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { LaunchError } from './messages.mjs';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

const isWindows = process.platform === 'win32';

/** One Ctrl-C arrives twice: from the terminal, and again from npm, which passes it on. */
const ECHO_WINDOW_MS = 1_000;

/** What the child is sent for each signal. A closed terminal should stop the shop cleanly too. */
const RELAYED = /** @type {const} */ ([
  ['SIGINT', 'SIGINT'],
  ['SIGTERM', 'SIGTERM'],
  ['SIGHUP', 'SIGTERM'],
]);

/** The user stopped a preparatory step; there is nothing to explain. */
export class Interrupted extends Error {
  /** @param {NodeJS.Signals} signal */
  constructor(signal) {
    super(`Interrupted by ${signal}`);
    this.exitCode = exitCodeOf(signal);
  }
}

/** @type {(signal: NodeJS.Signals) => number} */
const exitCodeOf = (signal) => 128 + constants.signals[signal];

/**
 * Runs a program to its end. It gets a process group of its own, so that a signal reaches it only
 * through here, and only once. On Windows the console and the job object already do all this.
 * @type {(program: string, args: string[], options: SpawnOptions) =>
 *   Promise<{ exitCode: number, stoppedBy?: NodeJS.Signals }>}
 */
export const supervise = (program, args, options) =>
  new Promise((resolve, reject) => {
    const child = start(program, args, options);
    child.once('error', (cause) => {
      reject(new LaunchError(`Could not run ${program}: ${cause.message}`, { cause }));
    });
    const group = child.pid;
    if (group === undefined) return;

    /** @type {NodeJS.Signals | undefined} */
    let stoppedBy;
    let relayedAt = -Infinity;
    const listeners = RELAYED.map(([received, sent]) => {
      const relay = () => {
        if (performance.now() - relayedAt < ECHO_WINDOW_MS) return;
        relayedAt = performance.now();
        stoppedBy = received;
        if (!isWindows) process.kill(-group, sent);
      };
      process.on(received, relay);
      return { received, relay };
    });
    const watchdog = isWindows ? undefined : killIfWeDie(group);

    child.once('exit', (code, signal) => {
      watchdog?.stdin.end('done\n');
      for (const { received, relay } of listeners) process.off(received, relay);
      resolve({ exitCode: signal ? exitCodeOf(signal) : (code ?? 1), stoppedBy });
    });
  });

/**
 * Runs a preparatory step with all its output on stderr, and throws `failure` if it fails.
 * @type {(program: string, args: string[], options: SpawnOptions & { failure: string }) => Promise<void>}
 */
export const runStep = async (program, args, { failure, ...options }) => {
  const ending = await supervise(program, args, { stdio: ['ignore', 2, 2], ...options });
  if (ending.stoppedBy) throw new Interrupted(ending.stoppedBy);
  if (ending.exitCode !== 0) throw new LaunchError(failure);
};

/** @type {(program: string, args: string[], options: SpawnOptions) => import('node:child_process').ChildProcess} */
const start = (program, args, options) => {
  if (!/\.(cmd|bat)$/i.test(program)) {
    return spawn(program, args, { ...options, detached: !isWindows });
  }
  const line = [program, ...args].map((word) => `"${word}"`).join(' ');
  return spawn(line, { ...options, shell: true });
};

/**
 * SIGKILL cannot be caught, but it closes our pipes. A shell that reads the end of this one before
 * our goodbye passes the kill on, however busy the child is.
 * @param {number} group
 */
function killIfWeDie(group) {
  const watchdog = spawn('/bin/sh', ['-c', `read -r goodbye || kill -s KILL -- -${group}`], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.stdin.on('error', () => {});
  watchdog.unref();
  return watchdog;
}
