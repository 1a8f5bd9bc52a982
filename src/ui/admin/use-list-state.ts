import { useEffect } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import type * as z from '#lib/zod.ts';
import { lastQueries } from './list-memory.ts';

interface ListState<Schema extends z.ZodObject> {
  /** Parsed, with the schema's defaults. */
  state: z.output<Schema>;
  /** The same as the address has it: the API call's `query`, and part of its cache key. */
  query: z.input<Schema>;
  /** A blank value clears its parameter. Any change but the page's goes back to the first page. */
  update: (changes: Partial<z.output<Schema>>) => void;
}

/** Keeps a list's search, filters, sort and page in the address, read by the API's own schema. */
export function useListState<Schema extends z.ZodObject>(schema: Schema): ListState<Schema> {
  const [params, setParams] = useSearchParams();
  const { pathname, search } = useLocation();
  useEffect(() => void lastQueries.set(pathname, search), [pathname, search]);

  // A mistyped parameter is dropped, so that an old link still opens the list.
  const { error } = schema.safeParse(Object.fromEntries(params));
  const mistyped = new Set(error?.issues.map(({ path }) => path[0]));
  const given = [...params].filter(([name]) => name in schema.shape && !mistyped.has(name));
  const query = Object.fromEntries(given);

  function update(changes: Partial<z.output<Schema>>): void {
    const next = Object.entries({ ...query, page: undefined, ...changes })
      .map(([name, value]): [string, string] => [name, String(value ?? '')])
      .filter(([, value]) => value !== '');
    // Typing must not fill the browser's history, and only a new page starts from the top.
    setParams(next, { replace: 'search' in changes, preventScrollReset: !('page' in changes) });
  }

  return { state: schema.parse(query), query: query as z.input<Schema>, update };
}
