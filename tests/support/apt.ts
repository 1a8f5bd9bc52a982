import { runStep } from '../../bin/launcher/child.mjs';
import { findProgram } from '../../bin/launcher/find-program.mjs';
import { withLock } from '../../bin/launcher/lock.mjs';
import { LaunchError, say } from '../../bin/launcher/messages.mjs';

/** Installs a Debian package if that needs no password; callers look again for what they want. */
export async function tryApt(name: string): Promise<void> {
  if (!findProgram(['apt-get'])) return;
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  const aptGet = (...args: string[]) =>
    runStep('env', [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args], {
      failure: `apt could not install ${name}.`,
    });

  say(`Installing ${name} with apt…`);
  await withLock('apt', async () => {
    // One unreachable source fails the update, though the others may have the package.
    await aptGet('update', '-qq').catch(goOn);
    await aptGet('install', '-qq', '--yes', '--no-install-recommends', name).catch(goOn);
  });
}

/** Reports a failed attempt so that the next means can be tried. Ctrl-C still stops everything. */
export function goOn(error: unknown): undefined {
  if (!(error instanceof LaunchError)) throw error;
  say(error.message);
}
