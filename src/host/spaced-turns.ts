import { setTimeout as sleep } from 'node:timers/promises';

interface SpacedTurns {
  /** False if somebody is already waiting, whose turn will do for both, or after `stop`. */
  waitForTurn: () => Promise<boolean>;
  stop: () => void;
}

/** Gives a turn at once after a quiet spell, and otherwise one for each interval. */
export function spacedTurns(intervalMs: number): SpacedTurns {
  const stopping = new AbortController();
  let lastTurnAt = -Infinity;
  let isAwaited = false;

  async function waitForTurn(): Promise<boolean> {
    if (isAwaited) return false;
    isAwaited = true;
    const waitMs = Math.max(0, lastTurnAt + intervalMs - performance.now());
    const hasTurn = await sleep(waitMs, true, { signal: stopping.signal }).catch(() => false);
    isAwaited = false;
    lastTurnAt = performance.now();
    return hasTurn;
  }

  return { waitForTurn, stop: () => stopping.abort() };
}
