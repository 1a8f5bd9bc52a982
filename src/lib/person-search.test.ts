import { expect, test } from 'vitest';
import { personSearchWords } from './person-search.ts';

test.each([
  ['B33BFAE7-1c2d-4e5f-8a9b-0c1d2e3f4a5b', ['b33bfae7']],
  ['https://loja.example/admin/orders/b33bfae7-1c2d-4e5f-8a9b-0c1d2e3f4a5b', ['b33bfae7']],
  ['Pedido #B33BFAE7', ['b33bfae7']],
  ['pedido nº 00123456', ['00123456']],
  ['529.982.247-25', ['52998224725']],
  ['CPF: 029.982.247-25', ['02998224725']],
  ['00.000.000/0001-91', ['00000000000191']],
  ['12.ABC.345/01DE-35', ['12abc34501de35']],
  ['Maria D’Ávila', ['maria', 'davila']],
  ["o'neil@obra.example", ["o'neil@obra.example"]],
  ['\u202A+55 31 98888\u20110000\u202C', ['31988880000']],
  ['(31) 9.8888-0000', ['31988880000']],
  ['Pedro', ['pedro']],
])('looks for %s as %j', (search, words) => {
  expect(personSearchWords(search)).toEqual(words);
});
