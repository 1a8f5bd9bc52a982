import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from './child.mjs';
import { findProgram } from './find-program.mjs';
import { foldersNeeded } from './locked-packages.mjs';
import { say } from './messages.mjs';
import { root } from './project.mjs';

/** npm writes this last, so an install that was cut short does not have it. */
const NPM_RECEIPT = join(root, 'node_modules/.package-lock.json');

/** Optional packages that npm left out even under a fit Node: asking again would not help. */
const LEFT_OUT = join(root, 'node_modules/.left-out');

const NPM_CI = [
  'ci',
  '--ignore-scripts',
  '--include=dev',
  '--include=optional',
  '--no-audit',
  '--no-fund',
  // The npm that started us hands its own flags down through the environment.
  '--loglevel=error',
  '--no-dry-run',
  '--no-global',
  '--no-json',
];

/**
 * Judges node_modules by what is in it, not by who installed it.
 * @type {() => Promise<void>}
 */
export const installIfNeeded = async () => {
  const leftOut = existsSync(LEFT_OUT) ? readFileSync(LEFT_OUT, 'utf8').split('\n') : [];
  if (existsSync(NPM_RECEIPT) && missingPackages().every((id) => leftOut.includes(id))) return;

  say('Installing dependencies (about a minute)…');
  await runStep(findProgram(['npm']) ?? 'npm', NPM_CI, {
    cwd: root,
    failure: 'npm could not install the dependencies; its reason is above.',
  });
  writeFileSync(LEFT_OUT, missingPackages().join('\n'));
};

function missingPackages() {
  const lockFile = /** @type {{ packages: import('./locked-packages.mjs').LockedPackages }} */ (
    readJson(join(root, 'package-lock.json'))
  );
  const platform = { os: process.platform, cpu: process.arch, libc: libcFamily() };
  return foldersNeeded(lockFile.packages, platform)
    .map((folder) => ({ folder, version: lockFile.packages[folder]?.version }))
    .filter(({ folder, version }) => installedVersion(folder) !== version)
    .map(({ folder, version }) => `${folder}@${version}`);
}

/** @param {string} folder */
function installedVersion(folder) {
  try {
    const manifest = readJson(join(root, folder, 'package.json'));
    return /** @type {{ version: string }} */ (manifest).version.replace(/^v|\+.*/g, '');
  } catch {
    return undefined;
  }
}

function libcFamily() {
  if (process.platform !== 'linux') return undefined;
  return readFileSync('/proc/self/maps', 'utf8').includes('ld-musl') ? 'musl' : 'glibc';
}

/** @type {(file: string) => unknown} */
const readJson = (file) => /** @type {unknown} */ (JSON.parse(readFileSync(file, 'utf8')));
