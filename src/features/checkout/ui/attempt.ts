import type { RequestedLine } from '#features/cart/contracts.ts';
import type { OrderRequest } from '#features/orders/contracts.ts';
import { MOST_SENT_KEYS } from '#features/orders/sent-keys-limit.ts';
import { fieldsOf } from '#lib/fields-of.ts';
import { randomKey } from '#lib/random-key.ts';
import { readStored, writeStored } from '#ui/browser-storage.ts';

const STORAGE_KEY = 'checkout_attempt';

/** The last order this browser sent, kept until the shopper has seen it paid or cancelled. */
export interface Attempt {
  /** Sent as the Idempotency-Key, so that the same request is the same order. */
  key: string;
  /** A hash: the request itself holds personal data, and this outlives the tab. */
  requestHash: number;
  items: RequestedLine[];
  /** Known once the shop has answered. */
  orderId?: string | undefined;
  /** Of the attempts before it, whose order this one replaces if it gets through. */
  earlierKeys: string[];
}

const isText = (value: unknown): value is string => typeof value === 'string';

function isLine(value: unknown): value is RequestedLine {
  const { productId, quantity } = fieldsOf<RequestedLine>(value);
  return isText(productId) && typeof quantity === 'number';
}

function attemptIn(stored: unknown): Attempt | null {
  const { key, requestHash, items, orderId, earlierKeys = [] } = fieldsOf<Attempt>(stored);
  if (!isText(key) || typeof requestHash !== 'number') return null;
  if (orderId !== undefined && !isText(orderId)) return null;
  if (!Array.isArray(items) || !items.every(isLine)) return null;
  if (!Array.isArray(earlierKeys) || !earlierKeys.every(isText)) return null;
  return { key, requestHash, items, orderId, earlierKeys };
}

/** For a browser that blocks storage: a retry on the same page is still the same order. */
let inMemory: Attempt | null = null;

export function readAttempt(): Attempt | null {
  return attemptIn(readStored('localStorage', STORAGE_KEY)) ?? inMemory;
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
