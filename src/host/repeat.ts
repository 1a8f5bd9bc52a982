import { logError } from '#server/log.ts';

/**
 * Runs a task again and again, never two at once. A run of failures is logged once, so that a
 * database that is down does not flood the log.
 *
 * @returns The function that stops it, and waits for a run in progress.
 */
export function repeat(
  event: string,
  intervalMs: number,
  task: () => Promise<unknown>,
): () => Promise<void> {
  let running: Promise<void> | null = null;
  let isFailing = false;

  async function runOnce(): Promise<void> {
    try {
      await task();
      isFailing = false;
    } catch (error) {
      if (!isFailing) logError(`${event}.failed`, error);
      isFailing = true;
    }
    running = null;
  }

  const timer = setInterval(() => {
    running ??= runOnce();
  }, intervalMs);
  return async () => {
    clearInterval(timer);
    await running;
  };
}
