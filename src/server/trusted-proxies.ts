import { BlockList, isIP } from 'node:net';

export function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIP(address) === 6 ? 'ipv6' : 'ipv4';
}

/** Addresses and CIDR ranges, separated by commas. Null when one of them is neither. */
export function parseProxies(list: string): BlockList | null {
  const proxies = new BlockList();
  for (const entry of list.split(',')) {
    const [, address = '', prefix] = /^([^/]+)(?:\/(\d+))?$/.exec(entry.trim()) ?? [];
    const family = familyOf(address);
    const allBits = family === 'ipv6' ? 128 : 32;
    const bits = Number(prefix ?? allBits);
    if (!isIP(address) || bits > allBits) return null;
    proxies.addSubnet(address, bits, family);
  }
  return proxies;
}
