/**
 * @typedef {object} LockedPackage
 * @property {string} [version]
 * @property {boolean} [optional]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 * @property {string[]} [libc]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [optionalDependencies]
 *
 * @typedef {Record<string, LockedPackage>} LockedPackages Keyed by folder, as in the lock file.
 * @typedef {{ os: string, cpu: string, libc?: string }} Platform
 */

/**
 * The folders that a complete install has on this platform. Optional packages count: they hold the
 * native halves of the build tools, and npm drops them without a word when its Node is too old.
 * @type {(packages: LockedPackages, platform: Platform) => string[]}
 */
export const foldersNeeded = (packages, platform) => {
  const needed = new Set(Object.keys(packages).filter((folder) => !packages[folder]?.optional));
  // A Set's iterator also visits what is added on the way.
  for (const folder of needed) {
    const { dependencies, optionalDependencies } = packages[folder] ?? {};
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
      const found = lookupFolders(folder, name).find((candidate) => candidate in packages);
      if (found && runsOn(packages[found] ?? {}, platform)) needed.add(found);
    }
  }
  needed.delete('');
  return [...needed];
};

/**
 * Where Node looks for `name` from `folder`, nearest first.
 * @type {(folder: string, name: string) => string[]}
 */
const lookupFolders = (folder, name) => {
  if (folder === '') return [`node_modules/${name}`];
  const parent = folder.slice(0, Math.max(0, folder.lastIndexOf('/node_modules/')));
  return [`${folder}/node_modules/${name}`, ...lookupFolders(parent, name)];
};

/** @type {(locked: LockedPackage, platform: Platform) => boolean} */
const runsOn = ({ os, cpu, libc }, platform) =>
  allows(os, platform.os) && allows(cpu, platform.cpu) && allows(libc, platform.libc);

/** @type {(list: string[] | undefined, value: string | undefined) => boolean} */
const allows = (list = [], value = '') =>
  list.includes(value) || list.every((entry) => entry.startsWith('!') && entry !== `!${value}`);
