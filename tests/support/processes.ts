import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { closeServer, listen } from '#host/listen.ts';
import { packageRoot } from '#host/package-files.ts';
import { nodeSettingsFor } from '../../bin/launcher/node-settings.mjs';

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

/** Starts the built `alicerce` command with these variables and none of the developer's own. */
export function spawnCli(args: string[], variables: Variables, checkout = packageRoot) {
  const script = join(checkout, 'build/cli.mjs');
  const node = nodeSettingsFor(args);
  const child = spawn(process.execPath, [...node.flags, script, ...args], {
    env: { OFFLINE: '1', ...node.variables, ...variables },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));

  const killWithUs = () => child.kill('SIGKILL');
  process.once('exit', killWithUs);
  const ended = once(child, 'close').then(([exitCode]) => {
    process.off('exit', killWithUs);
    return { exitCode: exitCode as number | null, ...output };
  });
  return { child, output, ended };
}

export function runCli(args: string[], variables: Variables) {
  return spawnCli(args, variables).ended;
}

/** Runs `alicerce start` until the shop says it is open. */
export async function spawnShop(variables: Variables, checkout = packageRoot) {
  const { child, output, ended } = spawnCli(['start'], variables, checkout);
  await new Promise<void>((resolve, reject) => {
    child.stdout.on('data', () => output.stdout.includes('Ctrl-C') && resolve());
    void ended.then(({ stderr }) => reject(new Error(`The shop did not start: ${stderr}`)));
  });
  return {
    pid: child.pid,
    output,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
