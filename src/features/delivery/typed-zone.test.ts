import { expect, test } from 'vitest';
import { readTypedZone } from './typed-zone.ts';

const typed = {
  name: 'Perto',
  kind: 'zipCodes',
  ranges: '30100-000 a 30199999\n36.325-000',
  fee: '1.015,50',
  leadDays: '2',
};

test('reads ranges, single CEPs and amounts as an owner types them', () => {
  expect(readTypedZone(typed)).toMatchObject({
    zone: {
      area: {
        ranges: [
          { from: '30100000', to: '30199999' },
          { from: '36325000', to: '36325000' },
        ],
      },
      feeCents: 101550,
      freeFromCents: null,
    },
  });
});

test.each([
  [{ ranges: '30100 a 30199' }, 'Não entendi a faixa'],
  [{ ranges: '30199-999 a 30100-000' }, 'vem antes do inicial'],
  [{ fee: '' }, 'Informe o frete'],
  [{ freeFrom: 'cem' }, 'frete grátis inválido'],
  [{ leadDays: '' }, 'O prazo vai de 0'],
])('says what is wrong with %o', (change, problem) => {
  expect(readTypedZone({ ...typed, ...change })).toEqual({
    problem: expect.stringContaining(problem),
  });
});
