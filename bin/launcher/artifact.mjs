import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from './child.mjs';
import { say } from './messages.mjs';
import { nodeSettingsFor } from './node-settings.mjs';
import { root } from './project.mjs';

const SOURCES = [
  'astro.config.mjs',
  'bin',
  'drizzle',
  'netlify',
  'package-lock.json',
  'package.json',
  'public',
  'src',
  'tsconfig.json',
];
const NOT_SOURCE = /\.test\.\w+$|^README\.md$|^\.DS_Store$/;

const FINGERPRINT_FILE = join(root, 'build/.fingerprint');

export const commandsFile = join(root, 'build/cli.mjs');

/**
 * Goes by content, because a checkout or a copy changes dates and nothing else.
 * @type {() => boolean}
 */
export const isBuildCurrent = () =>
  [FINGERPRINT_FILE, commandsFile, join(root, 'dist')].every((path) => existsSync(path)) &&
  readFileSync(FINGERPRINT_FILE, 'utf8') === sourceFingerprint();

/** @type {(node: string) => Promise<void>} */
export const build = async (node) => {
  say('Building the shop…');
  // Taken first, so that an edit made during the build causes another.
  const fingerprint = sourceFingerprint();
  rmSync(FINGERPRINT_FILE, { force: true });
  await runStep(node, [...nodeSettingsFor().flags, 'bin/build.ts'], {
    cwd: root,
    env: { ...process.env, NODE_ENV: 'production' },
    failure: 'The build failed; its reason is above.',
  });
  writeFileSync(FINGERPRINT_FILE, fingerprint);
};

function sourceFingerprint() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesUnder)) {
    const content = readFileSync(join(root, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

/** @type {(path: string) => string[]} */
const filesUnder = (path) => {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path))
    .filter((name) => !NOT_SOURCE.test(name))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
};
