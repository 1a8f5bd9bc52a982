import { isIP, type BlockList } from 'node:net';
import { familyOf } from '#server/trusted-proxies.ts';

/**
 * Each proxy appends its peer to X-Forwarded-For, so the header is read from the right, and only
 * as far as trusted proxies wrote it: the rest is the client's to invent.
 */
export function clientAddressOf(
  peer: string,
  forwardedFor: string | string[] | undefined,
  proxies: BlockList | undefined,
): string {
  if (!proxies) return peer;
  const hops = String(forwardedFor ?? '').split(',');
  let client = peer;
  while (proxies.check(client, familyOf(client))) {
    const earlier = hops.pop()?.trim() ?? '';
    if (!isIP(earlier)) break;
    client = earlier;
  }
  return client;
}
