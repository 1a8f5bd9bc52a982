/** @typedef {{ flags: string[], variables: Record<string, string> }} NodeSettings */

const QUIET = '--disable-warning=ExperimentalWarning';

/**
 * Left alone, a busy shop would keep 100 MiB it has no use for: V8's young generation grows to
 * 128 MiB, and glibc gives every thread an arena.
 * @type {NodeSettings}
 */
const FOR_THE_SHOP = {
  flags: [QUIET, '--max-semi-space-size=8'],
  variables: { MALLOC_ARENA_MAX: '2' },
};

/** @type {NodeSettings} */
const FOR_THE_REST = { flags: [QUIET], variables: {} };

/**
 * How Node is run for a script with these arguments.
 * @type {(args?: readonly string[]) => NodeSettings}
 */
export const nodeSettingsFor = (args = []) => (args[0] === 'start' ? FOR_THE_SHOP : FOR_THE_REST);
