import { hc } from 'hono/client';
import { useEffect, useState } from 'react';
import { answerTo } from '#lib/api.ts';
import type { Suggestions } from '../contracts.ts';
import type { searchRoutes } from '../server/routes.ts';

const PAUSE_MS = 150;
const LEAST_CHARACTERS = 2;

const searchApi = hc<ReturnType<typeof searchRoutes>>('/api/catalog/search');

/**
 * The last answer stays while the next is on its way, and one that typing has overtaken is dropped.
 * Null when there is none: after a failure the form is still there to submit.
 */
export function useSuggestions(text: string): Suggestions | null {
  const search = text.trim().length >= LEAST_CHARACTERS ? text.trim() : '';
  const [suggestions, setSuggestions] = useState<Suggestions | null>(null);
  if (!search && suggestions) setSuggestions(null);

  useEffect(() => {
    const request = new AbortController();
    const { signal } = request;
    async function ask() {
      const call = searchApi.suggestions.$get({ query: { search } }, { init: { signal } });
      const answer = await answerTo(call).catch(() => null);
      if (!signal.aborted) setSuggestions(answer);
    }
    const timer = search ? setTimeout(() => void ask(), PAUSE_MS) : undefined;
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [search]);

  return suggestions;
}
