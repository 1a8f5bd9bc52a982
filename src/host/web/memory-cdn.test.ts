import { createServer } from 'node:http';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { closeServer, listen } from '../listen.ts';
import { MemoryCdn } from './memory-cdn.ts';
import { StoredResponse } from './stored-response.ts';

afterEach(() => vi.useRealTimers());

const url = new URL('http://shop.example/a');

function page(version: string, { status = 200, ...headers }: Record<string, string | number> = {}) {
  const cached = {
    'netlify-cdn-cache-control': 'public, durable, max-age=60, stale-while-revalidate=60',
    'netlify-cache-tag': 'shop,Product:1',
    'netlify-vary': 'query=page',
    'x-version': version,
  };
  return Promise.resolve(
    new StoredResponse(Number(status), { ...cached, ...headers }, Buffer.from(version)),
  );
}

async function versionServed(cdn: MemoryCdn, ifRendered: string, at = url) {
  const { response } = cdn.find(at) ?? (await cdn.serve(at, () => page(ifRendered)));
  return response.header('x-version');
}

test('a page stays until one of its own tags is purged, in any letter case', async () => {
  const cdn = new MemoryCdn();
  await versionServed(cdn, 'old');
  cdn.purge(['product:2']);
  expect(await versionServed(cdn, 'new')).toBe('old');
  cdn.purge(['PRODUCT:1']);
  expect(await versionServed(cdn, 'new')).toBe('new');
});

test('a purge during a render wins, for the cache and for those who were waiting', async () => {
  const cdn = new MemoryCdn();
  await versionServed(cdn, 'first');
  cdn.purge(['shop']);

  const slow = Promise.withResolvers<StoredResponse>();
  const overtaken = cdn.serve(url, () => slow.promise);
  cdn.purge(['product:1']);
  const waiting = versionServed(cdn, 'new');
  slow.resolve(await page('stale'));
  await overtaken;

  expect(await waiting).toBe('new');
  expect(await versionServed(cdn, 'newer')).toBe('new');
});

test('a crowd at a purged page costs one render', async () => {
  const cdn = new MemoryCdn();
  await versionServed(cdn, 'old');
  cdn.purge(['shop']);
  expect(await Promise.all(['a', 'b', 'c'].map((version) => versionServed(cdn, version)))).toEqual([
    'a',
    'a',
    'a',
  ]);
});

test('only the parameters a page names split its entry', async () => {
  const cdn = new MemoryCdn();
  await versionServed(cdn, 'one');
  expect(await versionServed(cdn, 'tracked', new URL('?utm_source=x', url))).toBe('one');
  expect(await versionServed(cdn, 'two', new URL('?page=2', url))).toBe('two');
});

test.each([
  { status: 500 },
  { status: 404 },
  { 'set-cookie': 'a=1' },
  { 'netlify-cdn-cache-control': '' },
])('a response with %j is not kept', async (difference) => {
  const cdn = new MemoryCdn();
  await cdn.serve(url, () => page('first', difference));
  expect(await versionServed(cdn, 'second')).toBe('second');
});

test('an aged page is served while rendering fails, but only for as long as it allows', async () => {
  vi.useFakeTimers();
  const cdn = new MemoryCdn();
  await versionServed(cdn, 'old');
  const failing = async () =>
    (await cdn.serve(url, () => page('error', { status: 500 }))).response.status;

  await vi.advanceTimersByTimeAsync(90_000);
  expect([await failing(), await failing()]).toEqual([200, 200]);
  await vi.advanceTimersByTimeAsync(31_000);
  expect(await failing()).toBe(500);
});

test('a page that was compacted to make room is still sent whole, in every encoding', async () => {
  const cdn = new MemoryCdn();
  const html = '<p>Cimento</p>'.repeat(500);
  const render = () => page(html, { 'content-type': 'text/html', 'x-version': 'long' });
  for (let number = 0; number < 100; number++) await cdn.serve(new URL(`/${number}`, url), render);
  const { response, isHit } = await cdn.serve(new URL('/0', url), render);
  const server = createServer((incoming, outgoing) => response.send(incoming, outgoing));
  const address = `http://127.0.0.1:${await listen(server, 0)}`;
  onTestFinished(() => closeServer(server));

  expect(isHit).toBe(true);
  for (const encoding of ['identity', 'gzip', 'br']) {
    const sent = await fetch(address, { headers: { 'Accept-Encoding': encoding } });
    expect(sent.headers.get('Content-Encoding') ?? 'identity').toBe(encoding);
    expect(await sent.text()).toBe(html);
  }
});

test('a prebuilt page outlasts any number of searches and of other paths, until it is purged', async () => {
  const cdn = new MemoryCdn();
  const ordinary = new URL('/b', url);
  await cdn.prebuild(url, () => page('prebuilt'));
  await versionServed(cdn, 'first', ordinary);

  for (let at = 0; at < 3000; at++) await versionServed(cdn, 'junk', new URL(`?page=${at}`, url));
  for (let at = 0; at < 20_001; at++) await versionServed(cdn, 'junk', new URL(`/c${at}`, url));
  expect(await versionServed(cdn, 'again', ordinary)).toBe('again');
  expect(await versionServed(cdn, 'again')).toBe('prebuilt');

  cdn.purge(['shop']);
  expect(await versionServed(cdn, 'again')).toBe('again');
});
