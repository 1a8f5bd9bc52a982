import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANALYSER_VERSION, searchDocumentOf } from '../search-document.ts';
import { analyse } from './analyse.ts';

const read = (text: string) =>
  analyse(text)
    .map((token) => token.text + (token.unit ?? ''))
    .join(' ');

test.each([
  ['a word', ['Tê', 'TE', 'tês'], 'te'],
  ['a size', ['25 MM', '25mm', '025MM', '25 milímetros'], '25mm'],
  ['a decimal', ['2,5 MM2', '2.50mm²'], '2.5mm2'],
  ['a thousand', ['1.000 litros', '1000L'], '1000l'],
  ['a fraction', ['3/4"', '¾', '3/4 pol'], '3/4'],
  ['a mixed fraction', ['1 1/2"', '1.1/2', '11/2', '1½', '1-1/2', '1 e 1/2'], '1_1/2'],
  ['dimensions', ['17x27', '17 X 27', '17×27'], '17 27'],
  ['an angle', ['90°', '90º', '90 GRAUS'], '90graus'],
  ['a class', ['CP II', 'cp2', 'CP-II', 'cpii'], 'cp 2'],
  [
    'an apostrophe',
    ["caixa d'água", 'caixas dagua', 'caixa d agua', 'caixa de água'],
    'caixa agua',
  ],
  ['a gender', ['conexões brancas', 'conexão branco'], 'conexao branco'],
])('reads every spelling of %s alike', (_, spellings, expected) => {
  expect(spellings.map(read)).toEqual(spellings.map(() => expected));
});

test('keeps apart what only looks alike', () => {
  expect(read('450/750 V')).toBe('450 750v');
  expect(read('9,5 a 19 mm')).toBe('9.5 19mm');
  expect(read('luva 25 3/4')).toBe('luva 25 3/4');
  expect(read('lixa lixo')).toBe('lixa lixo');
});

test('gives only plain tokens, whatever the text', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      for (const token of analyse(text)) expect(token.text).toMatch(/^[a-z\d./_]+$/);
    }),
  );
});

test('a change to what is stored comes with a new analyser version', () => {
  const none = { brand: null, barcode: null, categoryId: null, subcategoryId: null };
  const { terms } = searchDocumentOf({
    ...none,
    name: 'Braços p/ Ducha 1/2 x 40cm',
    description: 'Braço de inox',
    reference: 'B-1',
  });
  expect([ANALYSER_VERSION, terms]).toEqual([
    3,
    "'braco':1A 'ducha':2C '1/2':3B '1/2?':3B '40':4C '40cm':4C '=b-1':1D '~b1':1D '@pol':1D '@cm':1D ':inox':1D",
  ]);
});
