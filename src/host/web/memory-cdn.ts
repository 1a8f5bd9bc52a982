import { LRUCache } from 'lru-cache';
import { logError } from '#server/log.ts';
import { cacheKey, cdnRulesOf, type CdnRules } from './cdn-rules.ts';
import { PageShelf, type Entry } from './page-shelf.ts';
import type { StoredResponse } from './stored-response.ts';

/** Compressed, so about a thousand pages. */
const MOST_BYTES = 16 * 1024 * 1024;
const MOST_UNCOMPACTED = 32;

type Render = () => Promise<StoredResponse>;

export interface Served {
  response: StoredResponse;
  /** Whether it came from the cache. */
  isHit: boolean;
}

/** Does for the local host what the CDN does on Netlify, going by the same headers. */
export class MemoryCdn {
  /** Apart, so that no number of searches can push out the home page or a category. */
  readonly #prebuilt = new PageShelf(MOST_BYTES);
  readonly #visited = new PageShelf(MOST_BYTES);
  readonly #prebuiltKeys = new Set<string>();
  /** Only the pages served last keep their other encodings, which are five times the size. */
  readonly #servedLast = new LRUCache<StoredResponse, true>({
    max: MOST_UNCOMPACTED,
    dispose: (_, response) => response.compact(),
  });
  readonly #rendering = new Map<string, Promise<unknown>>();
  /** For each render in progress, the tags purged since it began. */
  readonly #purgedDuringRender = new Set<Set<string>>();

  /** A fresh page, if there is one. Most requests end here, without the cost of a promise. */
  find(url: URL): Served | undefined {
    const rules = this.#rulesFor(url);
    const entry = rules && this.#usable(cacheKey(url, rules.query));
    return entry && entry.freshUntil > Date.now() ? this.#hit(entry) : undefined;
  }

  async serve(url: URL, render: Render): Promise<Served> {
    const rules = this.#rulesFor(url);
    if (!rules) return { response: await this.#renderAndKeep(url, render), isHit: false };

    const key = cacheKey(url, rules.query);
    let entry = this.#usable(key);
    if (!entry && this.#rendering.has(key)) {
      // A crowd waits for one render and then looks again, since a purge may have overtaken it.
      await this.#rendering.get(key);
      entry = this.#usable(key);
    }
    if (!entry) return { response: await this.#renderForAll(key, url, render), isHit: false };

    if (entry.freshUntil <= Date.now() && !this.#rendering.has(key)) {
      this.#renderForAll(key, url, render).catch((error) => logError('revalidate.failed', error));
    }
    return this.#hit(entry);
  }

  /** Like `serve`, for a page that is to stay ready whatever else is asked for. */
  prebuild(url: URL, render: Render): Promise<Served> {
    this.#prebuiltKeys.add(cacheKey(url, [...url.searchParams.keys()]));
    return this.serve(url, render);
  }

  purge(tags: readonly string[]): void {
    for (const tag of tags.map((name) => name.toLowerCase())) {
      for (const purged of this.#purgedDuringRender) purged.add(tag);
      this.#prebuilt.purge(tag);
      this.#visited.purge(tag);
    }
  }

  #shelfFor(key: string): PageShelf {
    return this.#prebuiltKeys.has(key) ? this.#prebuilt : this.#visited;
  }

  #rulesFor({ pathname }: URL): Pick<CdnRules, 'query'> | undefined {
    return this.#prebuilt.rulesByPath.get(pathname) ?? this.#visited.rulesByPath.get(pathname);
  }

  #hit({ response }: Entry): Served {
    this.#servedLast.set(response, true);
    return { response, isHit: true };
  }

  #usable(key: string): Entry | undefined {
    const entry = this.#shelfFor(key).entries.get(key);
    return entry && entry.staleUntil > Date.now() ? entry : undefined;
  }

  #renderForAll(key: string, url: URL, render: Render): Promise<StoredResponse> {
    const rendered = this.#renderAndKeep(url, render).finally(() => this.#rendering.delete(key));
    this.#rendering.set(key, Promise.allSettled([rendered]));
    return rendered;
  }

  /** A page may have read its data before the change that purged it, so it is then not kept. */
  async #renderAndKeep(url: URL, render: Render): Promise<StoredResponse> {
    const purged = new Set<string>();
    const askedAt = Date.now();
    this.#purgedDuringRender.add(purged);
    try {
      const response = await render();
      const rules = cdnRulesOf(response);
      if (rules && !rules.tags.some((tag) => purged.has(tag)))
        this.#keep(url, response, rules, askedAt);
      return response;
    } finally {
      this.#purgedDuringRender.delete(purged);
    }
  }

  /** Its age counts from the request, so that a slow render cannot lengthen its life. */
  #keep(url: URL, response: StoredResponse, rules: CdnRules, askedAt: number): void {
    const { freshMs, staleMs, tags, query } = rules;
    const key = cacheKey(url, query);
    const { entries, rulesByPath } = this.#shelfFor(key);
    // Of two renders that raced, the first has already been sent to somebody.
    if ((entries.peek(key)?.freshUntil ?? 0) > Date.now()) return;

    const freshUntil = askedAt + freshMs;
    rulesByPath.set(url.pathname, { query });
    this.#servedLast.set(response, true);
    entries.set(key, { response, tags, freshUntil, staleUntil: freshUntil + staleMs });
  }
}
