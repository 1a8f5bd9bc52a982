/** A failure that the user can act on: it is shown as its message alone, with no stack. */
export class LaunchError extends Error {}

/**
 * Writes to stderr, because stdout belongs to the command that was asked for.
 * @type {(line: string) => void}
 */
export const say = (line) => {
  process.stderr.write(`${line}\n`);
};
