import { expect, test } from 'vitest';
import { addDays } from '#lib/dates.ts';
import type { BackupReason } from './contracts.ts';
import { outlived } from './rotation.ts';

const made = (day: string, reason: BackupReason = 'daily', hour = '06') => ({
  reason,
  createdAt: `${day}T${hour}:00:00Z`,
});
type Made = ReturnType<typeof made>;

/** What is left after making these in turn, the newest first. */
function keptAfter(backups: Made[]) {
  let kept: Made[] = [];
  for (const backup of backups) {
    const all = [backup, ...kept];
    const gone = outlived(all, new Date(backup.createdAt));
    kept = all.filter((each) => !gone.includes(each));
  }
  return kept;
}
const nightly = (first: string, count: number) =>
  Array.from({ length: count }, (_, days) => made(addDays(first, days)));

test('ninety nights leave the last seven, and the Sundays of the last four weeks', () => {
  const days = keptAfter(nightly('2026-01-01', 90)).map(({ createdAt }) => createdAt.slice(5, 10));
  expect(days.join(' ')).toBe('03-31 03-30 03-29 03-28 03-27 03-26 03-25 03-22 03-15 03-08');
});

test('the last three made by hand stay for a week, and never push out the night’s', () => {
  const byHand = ['12', '13', '14', '15'].map((hour) => made('2026-03-03', 'manual', hour));
  const nights = nightly('2026-03-01', 3);
  const handMade = (kept: Made[]) => kept.filter(({ reason }) => reason === 'manual');
  const day = [...nights, ...byHand];
  expect(keptAfter(day)).toEqual([...nights, ...byHand.slice(1)].toReversed());
  expect(handMade(keptAfter([...day, ...nightly('2026-03-04', 7)]))).toHaveLength(3);
  expect(handMade(keptAfter([...day, ...nightly('2026-03-04', 8)]))).toEqual([]);
});

test('a shop that was off for months loses none for their age', () => {
  expect(keptAfter([...nightly('2026-01-05', 3), made('2026-06-01')])).toHaveLength(4);
});

test('the last two made before a migration stay for thirty days', () => {
  const updates = ['01', '02', '03'].map((day) => made(`2026-03-${day}`, 'migration'));
  expect(keptAfter(updates)).toEqual([updates[2], updates[1]]);
  expect(keptAfter([...updates, made('2026-04-02')])).toEqual([made('2026-04-02'), updates[2]]);
});

test('what a restore replaced stays for thirty days, and takes no day’s place', () => {
  const replaced = made('2026-03-01', 'restore', '05');
  expect(keptAfter([replaced, ...nightly('2026-03-01', 2)])).toHaveLength(3);
  expect(keptAfter([replaced, ...nightly('2026-03-01', 31)])).toContain(replaced);
  expect(keptAfter([replaced, ...nightly('2026-03-01', 32)])).not.toContain(replaced);
});
