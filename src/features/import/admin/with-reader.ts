import type { ReadingDesk } from './reading-desk.ts';
import type { Answer, Call } from './reading-worker.ts';

/** Await each step before asking for the next. */
export type AskReader = <Step extends keyof ReadingDesk>(
  step: Step,
  ...input: Parameters<ReadingDesk[Step]>
) => Promise<Awaited<ReturnType<ReadingDesk[Step]>>>;

/** The browser could not read the file, as when it was saved again after being chosen. */
export class ReaderFailure extends Error {}

/** Lends `work` a reader in a Web Worker, so that the page stays responsive. */
export async function withReader<Result>(
  signal: AbortSignal,
  work: (ask: AskReader) => Promise<Result>,
): Promise<Result> {
  const worker = new Worker(new URL('./reading-worker.ts', import.meta.url), { type: 'module' });

  const ask = (step: Call['step'], input?: unknown): Promise<unknown> =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => reject(new ReaderFailure('Abandoned.')));
      worker.onerror = ({ message }) => reject(new ReaderFailure(message));
      worker.onmessage = ({ data }: MessageEvent<Answer>) =>
        'failure' in data ? reject(new ReaderFailure(data.failure)) : resolve(data.result);
      worker.postMessage({ step, input } satisfies Call);
    });

  try {
    return await work(ask as AskReader);
  } finally {
    worker.terminate();
  }
}
