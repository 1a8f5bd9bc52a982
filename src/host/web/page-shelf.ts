import { LRUCache } from 'lru-cache';
import type { CdnRules } from './cdn-rules.ts';
import type { StoredResponse } from './stored-response.ts';

/** What a page's headers and its entries in the indexes take. */
const OVERHEAD_BYTES = 6 * 1024;
const MOST_PATHS = 20_000;

export interface Entry {
  response: StoredResponse;
  tags: readonly string[];
  freshUntil: number;
  staleUntil: number;
}

/** So many bytes of pages, found by key and dropped by tag. The least recently used make room. */
export class PageShelf {
  readonly entries: LRUCache<string, Entry>;
  /** Known only for a path that has been cached before. */
  readonly rulesByPath = new LRUCache<string, Pick<CdnRules, 'query'>>({ max: MOST_PATHS });
  readonly #keysByTag = new Map<string, Set<string>>();

  constructor(mostBytes: number) {
    this.entries = new LRUCache<string, Entry>({
      maxSize: mostBytes,
      sizeCalculation: ({ response }, key) => response.compactSize + key.length + OVERHEAD_BYTES,
      onInsert: (entry, key) => this.#index(entry, key),
      dispose: (entry, key) => this.#unindex(entry, key),
    });
  }

  purge(tag: string): void {
    for (const key of this.#keysByTag.get(tag) ?? []) this.entries.delete(key);
  }

  #index({ tags }: Entry, key: string): void {
    for (const tag of tags) {
      this.#keysByTag.set(tag, (this.#keysByTag.get(tag) ?? new Set<string>()).add(key));
    }
  }

  #unindex({ tags }: Entry, key: string): void {
    for (const tag of tags) {
      const keys = this.#keysByTag.get(tag);
      keys?.delete(key);
      if (keys?.size === 0) this.#keysByTag.delete(tag);
    }
  }
}
