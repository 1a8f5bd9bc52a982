import { expect, test } from 'vitest';
import { documentField, phoneField } from './fields.ts';

test.each([
  ['529.982.247-25', '52998224725'],
  ['11.222.333/0001-81', '11222333000181'],
  ['12abc34501de35', '12ABC34501DE35'],
  ['00.000.000/E08G-12', '00000000E08G12'],
  [' ', undefined],
])('the document %j is stored as %j', (typed, stored) => {
  expect(documentField.parse(typed)).toBe(stored);
});

test.each([
  '529.982.247-24',
  '111.111.111-11',
  '12.ABC.345/01DE-36',
  '12ABC34501DEAB',
  '00000000000000',
  '529982247x25',
])('the document %s is refused', (typed) => {
  expect(documentField.safeParse(typed).success).toBe(false);
});

test.each([
  ['(31) 98888-0000', '31988880000'],
  ['+55 31 98888 0000', '31988880000'],
  ['031 3333-0000', '3133330000'],
  ['55 99988-7766', '55999887766'],
  ['+55 55 3222-1100', '5532221100'],
])('the phone %s is stored as %s', (typed, stored) => {
  expect(phoneField.parse(typed)).toBe(stored);
});

test.each(['98888-0000', '(31) 8888-000', '(30) 98888-0000', '(31) 88888-0000', 'telefone ruim'])(
  'the phone %s is refused',
  (typed) => {
    expect(phoneField.safeParse(typed).error?.issues[0]?.message).toBe('Telefone inválido');
  },
);
