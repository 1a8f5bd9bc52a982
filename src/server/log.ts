type Facts = Record<string, string | number | boolean | null | undefined>;

/**
 * The innermost cause. Drizzle's wrapper is skipped on purpose: its message lists the query's
 * parameters, which hold addresses and password hashes.
 */
export function rootCause(error: unknown): Error {
  if (!(error instanceof Error)) {
    // Neon's driver reports a broken WebSocket as an event that holds the error.
    const isEvent = typeof error === 'object' && error !== null && 'error' in error;
    return isEvent ? rootCause(error.error) : new Error(String(error));
  }
  return error.cause instanceof Error ? rootCause(error.cause) : error;
}

function write(level: 'info' | 'error', event: string, facts: Facts): void {
  const line = JSON.stringify({ time: new Date().toISOString(), level, event, ...facts });
  process.stderr.write(`${line}\n`);
}

export function logInfo(event: string, facts: Facts = {}): void {
  write('info', event, facts);
}

export function logError(event: string, error: unknown, facts: Facts = {}): void {
  const { message, stack } = rootCause(error);
  write('error', event, { ...facts, message, stack });
}
