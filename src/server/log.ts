import { AsyncLocalStorage } from 'node:async_hooks';
import { describeFailure } from './describe-failure.ts';

/** Only what the code itself chose: never a value that a person typed. */
type Facts = Record<string, string | number | boolean | null | undefined>;

const requestIds = new AsyncLocalStorage<string>();

/** The innermost cause. What is wrapped around it says less, and Drizzle's lists parameters. */
export function rootCause(error: unknown): Error {
  if (typeof error !== 'object' || error === null) return new Error(String(error));
  // Neon's driver reports a broken WebSocket as an event that holds the error.
  if (!(error instanceof Error)) return rootCause('error' in error ? error.error : 'Unknown');

  const { cause } = error;
  const holdsError = cause instanceof Error || (cause instanceof Object && 'error' in cause);
  return holdsError ? rootCause(cause) : error;
}

/**
 * Puts one id on every line that the work logs, even from a task that outlives the reply.
 *
 * @param givenId The platform's own, so that its log and ours can be read together.
 */
export function withRequestId<Result>(
  givenId: string | undefined,
  work: (requestId: string) => Result,
): Result {
  const requestId = givenId || crypto.randomUUID();
  return requestIds.run(requestId, work, requestId);
}

function write(level: 'info' | 'error', event: string, facts: Facts): void {
  const time = new Date().toISOString();
  const line = JSON.stringify({ time, level, event, requestId: requestIds.getStore(), ...facts });
  process.stderr.write(`${line}\n`);
}

export function logInfo(event: string, facts: Facts = {}): void {
  write('info', event, facts);
}

export function logError(event: string, error: unknown, facts: Facts = {}): void {
  write('error', event, { ...facts, ...describeFailure(rootCause(error)) });
}
