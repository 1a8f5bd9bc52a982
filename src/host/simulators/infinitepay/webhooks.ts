import { setTimeout as sleep } from 'node:timers/promises';
import { isLoopback } from '../../site-address.ts';

const RETRY_DELAYS_MS = [1000, 5000, 30_000, 120_000];

async function isAccepted(url: string, body: object, signal: AbortSignal): Promise<boolean> {
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      redirect: 'manual',
      signal,
    });
    await response.arrayBuffer();
    return response.ok;
  } catch {
    return false;
  }
}

/** Sends until the shop accepts, as the provider does, but never to another machine. */
export async function deliverWebhook(
  url: string,
  body: object,
  signal: AbortSignal,
): Promise<void> {
  if (!isLoopback(url)) return;
  for (const delayMs of [0, ...RETRY_DELAYS_MS]) {
    await sleep(delayMs, undefined, { signal }).catch(() => {});
    if (signal.aborted || (await isAccepted(url, body, signal))) return;
  }
}
