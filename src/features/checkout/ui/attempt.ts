import { MOST_SENT_KEYS, type OrderRequest } from '#features/orders/contracts.ts';
import { randomKey } from '#lib/random-key.ts';
import * as z from '#lib/zod.ts';
import { readStored, writeStored } from '#ui/browser-storage.ts';

const STORAGE_KEY = 'checkout_attempt';

const attemptSchema = z.object({
  /** Sent as the Idempotency-Key, so that the same request is the same order. */
  key: z.string(),
  /** A hash: the request itself holds personal data, and this outlives the tab. */
  requestHash: z.number(),
  items: z.array(z.object({ productId: z.string(), quantity: z.number() })),
  /** Known once the shop has answered. */
  orderId: z.string().optional(),
  /** Of the attempts before it, whose order this one replaces if it gets through. */
  earlierKeys: z.array(z.string()).default([]),
});

/** The last order this browser sent, kept until the shopper has seen it paid or cancelled. */
export type Attempt = z.output<typeof attemptSchema>;

/** For a browser that blocks storage: a retry on the same page is still the same order. */
let inMemory: Attempt | null = null;

export function readAttempt(): Attempt | null {
  return attemptSchema.safeParse(readStored('localStorage', STORAGE_KEY)).data ?? inMemory;
}

export function saveAttempt(attempt: Attempt | null): void {
  inMemory = writeStored('localStorage', STORAGE_KEY, attempt) ? null : attempt;
}

export function keysOf({ key, earlierKeys }: Attempt): string[] {
  return [...earlierKeys, key].slice(-MOST_SENT_KEYS);
}

/** FNV-1a. The server compares whole requests, so a collision costs an error and never an order. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash;
}

export function isLastAttempt(request: OrderRequest): boolean {
  return readAttempt()?.requestHash === hashOf(JSON.stringify(request));
}

/** The last attempt if it sent this very request, else a new one. */
export function attemptFor(request: OrderRequest): Attempt {
  const requestHash = hashOf(JSON.stringify(request));
  const last = readAttempt();
  if (last?.requestHash === requestHash) return last;

  const earlierKeys = last ? keysOf(last) : [];
  return { key: randomKey(), requestHash, items: request.items, earlierKeys };
}
