import { Hono } from 'hono';
import { serveOnLoopback } from '#host/simulators/loopback-server.ts';

const TOKEN = 'purge-token';
const WINDOW_MS = 5000;
const SPREAD_MS = 3000;

/**
 * Netlify's purge API, with its limit of two purges of a tag in five seconds. It stands for the CDN
 * too, where a purge takes a moment to arrive: `renewed` lists the visits that came after that.
 */
export async function startPurgeApi() {
  const seen = {
    accepted: [] as { tag: string; at: number }[],
    refusals: 0,
    renewed: [] as string[],
  };
  const acceptedWithin = (ms: number) => seen.accepted.filter(({ at }) => at > Date.now() - ms);
  let stalls = 0;

  const { url, close } = await serveOnLoopback(
    new Hono()
      .post('/api/v1/purge', async (c) => {
        if (c.req.header('Authorization') !== `Bearer ${TOKEN}`) return c.body(null, 401);
        if (stalls-- > 0) return new Promise<never>(() => {});
        const tags: string[] = (await c.req.json()).cache_tags;
        const recent = acceptedWithin(WINDOW_MS);
        if (tags.some((tag) => recent.filter((purge) => purge.tag === tag).length >= 2)) {
          seen.refusals++;
          return c.body(null, 429);
        }
        seen.accepted.push(...tags.map((tag) => ({ tag, at: Date.now() })));
        return c.body(null, 202);
      })
      .get('*', (c) => {
        if (acceptedWithin(SPREAD_MS).length === 0) seen.renewed.push(c.req.path);
        return c.html('');
      }),
  );

  return {
    url,
    token: TOKEN,
    seen,
    purgedTags: () => seen.accepted.map(({ tag }) => tag),
    /** The next purge gets no answer. */
    stallOnce: () => (stalls = 1),
    forget: () => Object.assign(seen, { accepted: [], renewed: [] }),
    stop: close,
  };
}
