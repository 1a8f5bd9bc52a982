import { expect, test } from 'vitest';
import { stepOfCode } from './totp.ts';

// RFC 6238, appendix B: at 1111111109 s, which is step 37037036, the SHA-1 code ends in 081804.
const SECRET = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
const [MOMENT_MS, STEP, CODE] = [1_111_111_109_000, 37_037_036, '081804'];

test('a code is good one step either side of its own, and no further', () => {
  const steps = [-2, -1, 0, 1, 2].map((drift) =>
    stepOfCode(SECRET, CODE, MOMENT_MS + drift * 30_000),
  );
  expect(steps).toEqual([null, STEP, STEP, STEP, null]);
});

test.each(['081805', '81804', '0818040', '', '08180é'])('"%s" is not that code', (code) => {
  expect(stepOfCode(SECRET, code, MOMENT_MS)).toBeNull();
});
