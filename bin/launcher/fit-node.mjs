import { realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fromCondaForge } from './conda.mjs';
import { findProgram } from './find-program.mjs';
import { LaunchError } from './messages.mjs';

/** Astro's minimum; `engines` in package.json says the same. */
const MINIMUM = '22.23.4';
const PRIVATE_MAJOR = 24;
const ADVICE = `Install Node ${PRIVATE_MAJOR} from https://nodejs.org and try again.`;

/**
 * The Node that is running when it is new enough, else a private one. Either way it ends up as the
 * `node` on PATH, so that npm and every tool below use it too.
 * @type {() => Promise<string>}
 */
export const ensureFitNode = async () => {
  const isFit = process.versions.node.localeCompare(MINIMUM, 'en', { numeric: true }) >= 0;
  const node = isFit ? process.execPath : await privateNode();
  const onPath = findProgram(['node']);
  if (!onPath || realpathSync(onPath) !== node) {
    process.env.PATH = [dirname(node), process.env.PATH].join(delimiter);
  }
  return node;
};

async function privateNode() {
  const programs = await fromCondaForge('nodejs', PRIVATE_MAJOR, ADVICE);
  if (programs) return join(programs, process.platform === 'win32' ? 'node.exe' : 'node');
  throw new LaunchError(
    `Alicerce needs Node ${MINIMUM} or later, and this is ${process.versions.node}. ${ADVICE} ` +
      'Or install micromamba, mamba or conda, and Alicerce will fetch a Node of its own.',
  );
}
