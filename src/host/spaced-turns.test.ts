import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { spacedTurns } from './spaced-turns.ts';

const HOUR_MS = 3_600_000;

test('the first turn comes at once, the next waits, and stopping ends the wait', async () => {
  const { waitForTurn, stop } = spacedTurns(HOUR_MS);
  expect(await waitForTurn()).toBe(true);

  const second = waitForTurn();
  expect(await Promise.race([second, sleep(20, 'waiting')])).toBe('waiting');
  stop();
  expect([await second, await waitForTurn()]).toEqual([false, false]);
});

test('all who ask during one wait share its turn, and a later one gets another', async () => {
  const { waitForTurn } = spacedTurns(10);
  await waitForTurn();
  expect(await Promise.all([waitForTurn(), waitForTurn(), waitForTurn()])).toEqual([
    true,
    false,
    false,
  ]);
  expect(await waitForTurn()).toBe(true);
});
