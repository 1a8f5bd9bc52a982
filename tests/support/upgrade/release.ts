import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '#host/package-files.ts';
import type facts from '#tests/fixtures/release-1/facts.json';
import type { Reply } from './replies.ts';

export const releaseFile = (name: string) => join(packageRoot, 'tests/fixtures/release-1', name);

const read = (name: string) => JSON.parse(readFileSync(releaseFile(name), 'utf8'));

/** Who and what is in the shop that the first release left. */
export const release: typeof facts = read('facts.json');

export type OrderName = keyof typeof release.orders;
export type ProductName = keyof typeof release.products;

export const recordedReplies = (): Reply[] => read('replies.json');
export const recordedProducts = (): Reply['body'][] => read('products.json');
