import { expect, test } from 'vitest';
import { reservationFault } from './reservation-fault.ts';

test.each([
  [9, 3, { unit: 'CX' }, 'unit'],
  [0, 3, { unit: 'CX' }, 'unit'],
  [9, 3, { stockOnHand: null }, 'stockOnHand'],
  [9, 3, { unit: 'unidade', stockOnHand: 2 }, undefined],
  [9, 0, { unit: 'CX', stockOnHand: null }, undefined],
  [null, 3, { unit: 'CX', stockOnHand: null }, undefined],
  [null, 3, { stockOnHand: 5 }, undefined],
  [null, 3, { unit: 'CX', stockOnHand: 0 }, 'unit'],
])(
  'with %s on hand and %s reserved, %j is at fault in: %s',
  (stockOnHand, reserved, changes, field) => {
    expect(reservationFault({ unit: 'UN', stockOnHand, reserved }, changes)?.field).toBe(field);
  },
);
