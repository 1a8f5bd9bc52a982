import { expect, test } from 'vitest';
import { readCsv } from './csv.ts';

const HEADER = 'referencia;nome;preco';
const rowsOf = (...lines: string[]) => readCsv(lines.join('\n')).rows;
const namesOf = (...lines: string[]) =>
  rowsOf(HEADER, ...lines)
    .slice(1)
    .map((row) => row.cells[1]);

test('delimiters and inch marks inside a name leave it whole', () => {
  expect(
    namesOf(
      'B1;"Luva 3/4""; marrom";2,10',
      'B2;Cabo 2,5mm;2,47',
      'B3;Bucha 1/2" lisa;0,90',
      'B4;Cap;1,00',
    ),
  ).toEqual(['Luva 3/4"; marrom', 'Cabo 2,5mm', 'Bucha 1/2" lisa', 'Cap']);
});

test.each([
  ['"Luva 3/4""', 'Luva 3/4"'],
  ['"Bucha 1/2" lisa"', 'Bucha 1/2" lisa'],
  ['"Forte" tubo', '"Forte" tubo'],
  ['"Tubo', '"Tubo'],
  [' "Tubo; 25" ', 'Tubo; 25'],
])('the badly quoted %s does not swallow the next row', (written, name) => {
  expect(namesOf(`A;${written};1,00`, 'B;Cap 1";2,00')).toEqual([name, 'Cap 1"']);
});

test('rows keep the line on which they start, past blank lines and quoted line breaks', () => {
  const rows = rowsOf('sep=;', `${HEADER}\r`, 'A;"um\r\ndois";1', '', ';;', '<null>', 'B;Cap;2');
  expect(rows.map((row) => row.line)).toEqual([2, 3, 8]);
});

test('padding, a trailing tab and fixed-width NULs are not part of a cell', () => {
  expect(rowsOf(HEADER, `"261\t";Cap${' '.repeat(400)};1\0\0`)[1].cells).toEqual([
    '261',
    'Cap',
    '1',
  ]);
});

test('with no header, decimal commas are not taken for the delimiter', () => {
  expect(readCsv('Lista, janeiro\nA;Cabo 2,5mm;2,47\nB;Cabo 1,5mm;1,47').delimiter).toBe(';');
  expect(readCsv('A,"Cabo; azul",2.47\nB,"Cabo; preto",1.47').delimiter).toBe(',');
});
