import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { closeServer, listen } from '#host/listen.ts';
import { packageRoot } from '#host/package-files.ts';
import { nodeSettingsFor } from '../../bin/launcher/node-settings.mjs';
import { isTestRun, SHORT_RUN_FLAGS } from './short-run.ts';

export type Variables = Record<string, string | undefined>;

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'alicerce-test-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server, 0);
  await closeServer(server);
  return port;
}

/** These variables and none of the developer's own. */
export function environmentFor(variables: Variables): Variables {
  return { OFFLINE: '1', ...variables };
}

/** Starts Node, and keeps what it prints. It does not outlive this process. */
export function spawnNode(args: string[], variables: Variables) {
  const flags = isTestRun() ? SHORT_RUN_FLAGS : [];
  const child = spawn(process.execPath, [...flags, ...args], { env: environmentFor(variables) });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));

  const killWithUs = () => child.kill('SIGKILL');
  process.once('exit', killWithUs);
  const ended = once(child, 'close').then(([exitCode]) => {
    process.off('exit', killWithUs);
    return { exitCode: exitCode as number | null, ...output };
  });

  /** False if the process ends without printing it. */
  async function untilPrinted(stream: keyof typeof output, text: string) {
    while (!output[stream].includes(text)) {
      const hasEnded = await Promise.race([once(child[stream], 'data').then(() => false), ended]);
      if (hasEnded) return false;
    }
    return true;
  }
  return { child, output, ended, untilPrinted };
}

/** Starts the built `alicerce` command. */
export function spawnCli(args: string[], variables: Variables, checkout = packageRoot) {
  const script = join(checkout, 'build/cli.mjs');
  const node = nodeSettingsFor(args);
  const cli = spawnNode([...node.flags, script, ...args], { ...node.variables, ...variables });
  cli.child.stdin.end();
  return cli;
}

export function runCli(args: string[], variables: Variables) {
  return spawnCli(args, variables).ended;
}

/** Runs `alicerce start` until the shop says it is open. */
export async function spawnShop(variables: Variables, checkout = packageRoot) {
  const { child, output, ended, untilPrinted } = spawnCli(['start'], variables, checkout);
  if (!(await untilPrinted('stdout', 'Ctrl-C'))) {
    throw new Error(`The shop did not start: ${output.stderr}`);
  }
  function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }
  return {
    pid: child.pid,
    output,
    /** Ends the process. */
    stop,
    /** Closes the shop, for a caller that does not mind what becomes of the process. */
    async release() {
      await stop();
    },
  };
}

export type ShopProcess = Awaited<ReturnType<typeof spawnShop>>;
