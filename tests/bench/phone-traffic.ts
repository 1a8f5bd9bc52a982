import type { Transfer } from './slow-link.ts';

const kBOf = (transfers: Transfer[]) => transfers.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
const isFetchedAhead = ({ url, destination }: Transfer) =>
  destination === 'empty' && url.endsWith('.js');

/** The longest run of requests in which each was sent after the one before had ended. */
function depthOf(transfers: Transfer[]) {
  const depths = new Map<Transfer, number>();
  for (const transfer of transfers) {
    const before = [...depths].filter(([{ endedAt }]) => endedAt <= transfer.sentAt);
    depths.set(transfer, 1 + Math.max(0, ...before.map(([, depth]) => depth)));
  }
  return Math.max(0, ...depths.values());
}

/** What a step waited for. Pictures and the font hold up nothing, so add nothing to the depth. */
export function trafficBetween(transfers: Transfer[], from: number, to: number) {
  const within = transfers.filter(
    (one) => one.sentAt >= from && one.endedAt <= to && !isFetchedAhead(one),
  );
  const depth = depthOf(within.filter(({ destination }) => !/image|font/.test(destination)));
  return { depth, requests: within.length, kB: kBOf(within) };
}

export function kBFetchedAhead(transfers: Transfer[]) {
  return kBOf(transfers.filter(isFetchedAhead));
}
