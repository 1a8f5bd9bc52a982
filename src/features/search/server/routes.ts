import { Hono } from 'hono';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate } from '#server/http/validate.ts';
import { missedSearchSchema, suggestionQuerySchema } from '../contracts.ts';
import { countMiss } from './missed-searches.ts';
import { searchesThatFind } from './searches-that-find.ts';
import { suggest, type ListPage } from './suggest.ts';

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- The client is typed by what Hono infers.
export function searchRoutes(listPage: ListPage) {
  return (
    new Hono<ApiEnv>()
      .get('/suggestions', anyone, validate('query', suggestionQuerySchema), async (c) =>
        c.json(await suggest(c.env.shop.db, c.req.valid('query').search ?? '', listPage)),
      )
      // A result page comes from the cache, so it is the browser that reports it; its word is checked.
      .post('/misses', anyone, validate('json', missedSearchSchema), async (c) => {
        const { db } = c.env.shop;
        const { search } = c.req.valid('json');
        const isCounted = (await searchesThatFind(db, [search])).size === 0;
        if (isCounted) await countMiss(db, search);
        return c.json({ isCounted });
      })
  );
}
