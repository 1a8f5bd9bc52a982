import { expect, test } from 'vitest';
import type { Attempt, KeptBackup } from './contracts.ts';
import { isDue, troubleWith } from './schedule.ts';

const at = (moment: string) => new Date(`2026-03-${moment.replace(' ', 'T')}:00-03:00`);
const attempt = (state: Attempt['state'], reason: Attempt['reason'] = 'daily'): Attempt => ({
  state,
  reason,
  startedAt: at('10 09:00').toISOString(),
});

test.each([
  [attempt('done'), '11 02:59', false],
  [attempt('done'), '11 03:00', true],
  [attempt('done', 'migration'), '10 09:10', true],
  [attempt('running'), '10 09:10', false],
  [attempt('running'), '10 13:00', true],
  [attempt('failed'), '10 12:59', false],
  [attempt('failed'), '10 13:00', true],
  [attempt('uncopied'), '10 13:00', true],
  [null, '10 09:00', true],
])('after %j, a backup is due at %s: %s', (last, now, expected) => {
  expect(isDue(last, at(now))).toBe(expected);
});

test.each([
  [attempt('done'), 0, '11 20:00', null],
  [attempt('done'), 0, '11 22:00', 'late'],
  [attempt('done'), 2, '10 10:00', 'missing_photos'],
  [attempt('running'), 0, '10 09:10', null],
  [attempt('running'), 0, '10 09:40', 'failed'],
  [attempt('asked'), 0, '10 09:40', 'failed'],
])(
  'after %j with %i photos missing, the trouble at %s is %s',
  (last, missingPhotos, now, expected) => {
    const latest = { createdAt: last.startedAt, missingPhotos } as KeptBackup;
    expect(troubleWith(last, latest, at(now))).toBe(expected);
  },
);
