import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from './child.mjs';
import { findProgram, isProgram } from './find-program.mjs';
import { withLock } from './lock.mjs';
import { say } from './messages.mjs';
import { toolsFolder } from './project.mjs';

/**
 * The folder holding the programs of a conda-forge package, installed on first use; undefined when
 * the machine has nothing to install it with.
 * @type {(name: string, major: number, advice: string) => Promise<string | undefined>}
 */
export const fromCondaForge = async (name, major, advice) => {
  const prefix = join(toolsFolder, `${name}-${major}`);
  const programs = join(prefix, process.platform === 'win32' ? '' : 'bin');
  // Environments hold absolute paths and cannot be moved into place, so a marker comes last.
  const marker = join(prefix, '.complete');
  if (existsSync(marker)) return programs;

  const conda = findConda();
  if (!conda) return undefined;

  await withLock(name, async () => {
    if (existsSync(marker)) return;
    say(`Installing ${name} ${major} from conda-forge into ${prefix}…`);
    rmSync(prefix, { recursive: true, force: true });
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await runStep(
      conda,
      ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, `${name}=${major}`],
      { failure: `${conda} could not install ${name} ${major}. ${advice}` },
    );
    writeFileSync(marker, '');
  });
  return programs;
};

/** Shell setups often define these tools as functions and name the program only in a variable. */
function findConda() {
  const named = [process.env.MAMBA_EXE ?? '', process.env.CONDA_EXE ?? ''];
  return findProgram(['micromamba', 'mamba', 'conda']) ?? named.find(isProgram);
}
