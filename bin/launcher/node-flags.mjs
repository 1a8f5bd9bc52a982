/**
 * The flags that Node is given to run a script with these arguments. Left alone, V8 lets a busy
 * shop's young generation grow to 128 MiB and never gives it back.
 * @type {(args?: readonly string[]) => string[]}
 */
export const nodeFlagsFor = (args = []) => [
  '--disable-warning=ExperimentalWarning',
  ...(args[0] === 'start' ? ['--max-semi-space-size=16'] : []),
];
