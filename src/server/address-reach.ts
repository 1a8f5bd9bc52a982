import { BlockList, isIP } from 'node:net';

/** Where the server may connect at a user's request. */
export type Reach = 'public' | 'loopback';

function rangesOf(subnets: string): BlockList {
  const list = new BlockList();
  for (const subnet of subnets.split(/\s+/)) {
    const [network = '', prefix] = subnet.split('/');
    list.addSubnet(network, Number(prefix), isIP(network) === 6 ? 'ipv6' : 'ipv4');
  }
  return list;
}

const loopback = rangesOf('127.0.0.0/8 ::1/128');
const globalUnicast = rangesOf('2000::/3');

/** IANA's special-purpose ranges, among them the IPv6 ones that tunnel to an IPv4 address. */
const reserved = rangesOf(`0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16
  172.16.0.0/12 192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15
  198.51.100.0/24 203.0.113.0/24 224.0.0.0/3 2001::/23 2001:db8::/32 2002::/16 3fff::/20`);

export function isWithinReach(address: string, reach: Reach): boolean {
  if (isIP(address) === 0) return false;
  const family = isIP(address) === 6 ? 'ipv6' : 'ipv4';
  if (reach === 'loopback') return loopback.check(address, family);
  if (family === 'ipv6' && !globalUnicast.check(address, family)) return false;
  return !reserved.check(address, family);
}

/** Told from the name alone, because even a DNS query leaves the machine. */
export function isLoopbackUrl({ hostname }: URL): boolean {
  return hostname === 'localhost' || isWithinReach(hostname.replace(/^\[|]$/g, ''), 'loopback');
}
