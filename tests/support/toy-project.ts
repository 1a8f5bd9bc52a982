import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { root } from '../../bin/launcher/project.mjs';
import { BUILD, CONDA, NPM } from './toy-programs.ts';

const LOCKED = {
  '': { devDependencies: { bundler: '1' } },
  'node_modules/bundler': { version: '1.0.0', optionalDependencies: { native: '1', foreign: '1' } },
  'node_modules/native': { version: '1.0.0', optional: true, os: [process.platform] },
  'node_modules/foreign': { version: '1.0.0', optional: true, os: ['aix'] },
};

interface Options {
  /** The version that the launcher's own Node claims to be. */
  node?: string;
  env?: Record<string, string>;
  /** Puts a shell in between that passes no signal on, as npm does on Debian. */
  throughShell?: boolean;
}

/** The real launcher in a tiny checkout, on a machine whose PATH holds only stand-ins. */
export function toyProject({ conda = 'micromamba' }: { conda?: string | null } = {}) {
  const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'alicerce launcher ')));
  onTestFinished(() => fs.rmSync(home, { recursive: true, force: true }));
  const folder = join(home, 'shop');
  const callsFile = join(home, 'calls');

  const write = (file: string, text: string) => {
    fs.mkdirSync(dirname(join(folder, file)), { recursive: true });
    fs.writeFileSync(join(folder, file), text, { mode: 0o755 });
  };
  const remove = (file: string) => fs.rmSync(join(folder, file), { recursive: true });

  fs.cpSync(join(root, 'bin'), join(folder, 'bin'), { recursive: true });
  write('bin/build.ts', BUILD);
  write('src/page.ts', '');
  write('package-lock.json', JSON.stringify({ packages: LOCKED }));
  write('../calls', '');
  write('../path/npm', NPM);
  fs.symlinkSync(process.execPath, join(home, 'path/node'));
  if (conda) write(`../path/${conda}`, CONDA);

  function launch(command: string, { node = '24.0.0', env, throughShell }: Options = {}) {
    const [script, ...args] = command.split(' ');
    const disguise = `Object.defineProperty(process.versions, 'node', { value: '${node}' })`;
    const [program, ...words] = [
      ...(throughShell ? ['/bin/sh', '-c', '"$@"; true', 'sh'] : []),
      process.execPath,
      `--import=data:text/javascript,${disguise}`,
      join(folder, 'bin', `${script}.mjs`),
      ...args,
    ];
    const child = spawn(program, words, {
      cwd: home,
      detached: true,
      env: { PATH: join(home, 'path'), HOME: home, CALLS: callsFile, ...env },
    });
    const output = { stdout: '', stderr: '' };
    child.stdout.on('data', (chunk) => (output.stdout += chunk));
    child.stderr.on('data', (chunk) => (output.stderr += chunk));
    onTestFinished(() => void child.kill('SIGKILL'));
    // The pipes close only when the launcher and everything it started are gone.
    const ended = once(child, 'close').then(([exitCode]) => ({ exitCode, ...output }));
    const untilPrinted = async (text: string) => {
      while (!(output.stdout + output.stderr).includes(text)) {
        await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
      }
    };
    return { pid: Number(child.pid), ended, untilPrinted };
  }

  /** The calls to stand-ins since this was last asked. */
  function takeCalls(): { name: string; args: string[]; onPrivateNode: boolean }[] {
    const lines = fs.readFileSync(callsFile, 'utf8').split('\n').filter(Boolean);
    write('../calls', '');
    return lines.map((line) => JSON.parse(line));
  }

  return {
    home,
    folder,
    write,
    remove,
    launch,
    takeCalls,
    takeSteps: () => takeCalls().map(({ name }) => name),
    run: (command: string, options?: Options) => launch(command, options).ended,
  };
}
