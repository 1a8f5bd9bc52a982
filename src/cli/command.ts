import type { Environment } from '#server/environment.ts';

/** Runs with the arguments that follow its name, and returns the exit code. */
export type Command = (args: string[], environment: Environment) => Promise<number>;

/** A result: what a pipe or a script should get. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Progress and complaints, which stay out of a pipe. */
export function tell(text: string): void {
  process.stderr.write(`${text}\n`);
}
