import { expect, test } from 'vitest';
import { parseQuery } from './parse-query.ts';
import { keyOf } from './thesaurus.ts';

test.each([
  ['fio 2 e meio', 'fio 2.5'],
  ['dois e meio', '2.5'],
  ['dois vírgula cinco', '2.5'],
  ['cano de meia', 'cano 1/2'],
  ['meia polegada', '1/2'],
  ['uma polegada e meia', '1_1/2'],
  ['polegada e meia', '1_1/2'],
  ['uma e um quarto', '1_1/4'],
  ['três quartos', '3/4'],
  ['ferro cinco dezesseis', 'ferro 5/16'],
  ['quinhentos litros', '500l'],
  ['5 mil litros', '5000l'],
  ['mil e quinhentos litros', '1500l'],
  ['duzentos e vinte volts', '220v'],
  ['joelho noventa vinte e cinco', 'joelho 90 25'],
  ['caixa quatro por dois', 'caixa 4 2'],
  ['telha dois e quarenta e quatro', 'telha 2.44'],
  ['um metro e meio', '1.5m'],
  ['meio quilo', '0.5kg'],
  ['brita um', 'brita 1'],
])('reads the number in "%s"', (typed, read) => {
  expect(keyOf(parseQuery(typed).tokens)).toBe(read);
});

test.each([
  ['uma trena', 'trena'],
  ['lima meia cana', 'lima meia cana'],
  ['meio fio', 'meio fio'],
  ['luva 1.1/2', 'luva 1_1/2'],
  ['fechadura de quarto', 'fechadura quarto'],
])('takes no word of "%s" for a number', (typed, read) => {
  expect(keyOf(parseQuery(typed).tokens)).toBe(read);
});
