/**
 * What a limit counts as one client. An IPv6 subscriber is given a whole /64, and could otherwise
 * use a new address for every attempt.
 */
export function networkOf(clientAddress: string): string {
  const address = clientAddress.toLowerCase().replace(/^::ffff:(?=\d+\.)/, '');
  if (!address.includes(':')) return address;

  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const skipped = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return [...head, ...skipped, ...tail]
    .slice(0, 4)
    .map((group) => group.padStart(4, '0'))
    .join(':');
}
