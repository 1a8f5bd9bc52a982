import { expect, test } from 'vitest';
import { decideDisplayName } from './decide-display-name.ts';

const stored = { name: 'TUBO SOLD. 2,5MM', displayName: 'Tubo Soldável 2,5mm' };

test.each(['TUBO SOLD. 2,5MM', '**Tubo  sold 2,5 mm'])('keeps the readable name for %s', (name) => {
  expect(decideDisplayName(stored, name, undefined)).toBe(stored.displayName);
});

test.each(['TUBO SOLD. 25MM', 'LUVA SOLD. 2,5MM'])('drops it when the goods become %s', (name) => {
  expect(decideDisplayName(stored, name, undefined)).toBeNull();
});

test('takes the one that is given, and blank as none', () => {
  expect(decideDisplayName(stored, 'LUVA', ' Luva ')).toBe('Luva');
  expect(decideDisplayName(stored, stored.name, ' ')).toBeNull();
});
