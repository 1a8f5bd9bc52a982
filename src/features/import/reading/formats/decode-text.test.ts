import { expect, test } from 'vitest';
import { ENCODINGS } from '#tests/support/price-lists.ts';
import { decodeText } from './decode-text.ts';

const TEXT = 'Código;Descrição;Preço\n007;Tê soldável 90º;1,13';
const bytes = (escaped: string) => Buffer.from(escaped, 'latin1');

test.each(Object.entries(ENCODINGS))('accents survive %s', (_, encode) => {
  expect(decodeText(encode(TEXT))).toBe(TEXT);
});

test('the quotes and dashes that only Windows-1252 has are kept', () => {
  expect(decodeText(bytes('Luva 3/4\x94 \x96 d\x92\xe1gua'))).toBe('Luva 3/4” – d’água');
});

test('CSV saved for MS-DOS or Macintosh keeps its accents', () => {
  expect(decodeText(bytes('C\xa2digo;Descri\x87\xc6o;Pre\x87o'))).toBe('Código;Descrição;Preço');
  expect(decodeText(bytes('C\x97digo;Descri\x8d\x8bo;Pre\x8do'))).toBe('Código;Descrição;Preço');
});

test('a list pasted together from two encodings is read in both', () => {
  const mixed = Buffer.concat([Buffer.from('Lâmpada\n'), bytes('Conexão')]);
  expect(decodeText(mixed)).toBe('Lâmpada\nConexão');
});
