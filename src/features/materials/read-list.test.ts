import { expect, test } from 'vitest';
import { convertQuantity } from './convert-quantity.ts';
import { readList } from './read-list.ts';

test.each([
  ['10 sc cimento cp2', 10, 'SC', 'cimento cp2'],
  ['2,5m areia média', 2.5, 'm', 'areia média'],
  ['meio milheiro de tijolo', 500, 'UN', 'tijolo'],
  ['2 mil tijolos', 2000, 'UN', 'tijolos'],
  ['um metro e meio de brita 1', 1.5, 'm', 'brita 1'],
  ['3 metros cúbicos de areia', 3, 'm³', 'areia'],
  ['meia dúzia de luva 25', 6, 'UN', 'luva 25'],
  ['joelho 25 - 6un', 6, 'UN', 'joelho 25'],
  ['cal 20kg 4 sacos', 4, 'SC', 'cal 20kg'],
  ['disjuntor 20 A: 3', 3, null, 'disjuntor 20 A'],
  ['3) 2x trena 5m', 2, 'UN', 'trena 5m'],
  ['vinte e cinco barras de ferro 3/8', 25, 'BR', 'ferro 3/8'],
  ['cento e cinquenta e dois blocos', 152, 'UN', 'blocos'],
  ['dois mil e quinhentos tijolos', 2500, 'UN', 'tijolos'],
  ['onze folhas de lixa 80', 11, 'UN', 'lixa 80'],
  ['joelho 50 esgoto....6', 6, null, 'joelho 50 esgoto'],
  ['1️⃣ 10 tomadas 20a', 10, null, 'tomadas 20a'],
  ['Bom dia seu Nilo, aqui é o Zé, preciso de 8 sc cal', 8, 'SC', 'cal'],
  ['cal preciso de 3 sacos', 3, 'SC', 'cal'],
  ['1 - 10 sc cal', 10, 'SC', 'cal'],
  ['[03/02 07:10] Zé: • Bom dia, preciso de 5 tê 25 por favor 🙏', 5, null, 'tê 25'],
])('reads "%s"', (text, amount, unit, search) => {
  expect(readList(text).lines).toMatchObject([{ asked: { amount, unit }, search }]);
});

test.each(['joelho 25', 'cimento 50kg', 'prego 17 x 27', 'meio bloco', '25mm joelho'])(
  'takes no size for a quantity in "%s"',
  (text) => expect(readList(text).lines).toMatchObject([{ asked: null, search: text }]),
);

test.each([
  'Boa tarde, Nilo!',
  'Bom dia dona Rosa tudo bem?',
  '*Parte elétrica:*',
  '<Mídia oculta>',
  'entregar na rua Ipê 40',
  'Quanto fica tudo?',
])('finds no item in "%s"', (text) => expect(readList(text).lines).toEqual([]));

test('skips greetings, and parts items that share a line', () => {
  const { lines, skipped } = readList('Bom dia!\n\n2 sc cal, 3 m de areia e 5 joelhos\nObrigado');
  expect(lines.map(({ search }) => search)).toEqual(['cal', 'areia', 'joelhos']);
  expect(skipped).toEqual(['Bom dia!', 'Obrigado']);
});

test.each([
  [500, 'UN', 'Tijolo', 'UN', 1, 500, null],
  [500, 'UN', 'Tijolo', 'MIL', 0.5, 0.5, null],
  [500, 'UN', 'Tijolo', 'MIL', 1, 1, 'Arredondamos para 1 milheiro.'],
  [2.5, 'm', 'Areia', 'm³', 0.1, 2.5, null],
  [12, 'm', 'Tubo 25mm 6m', 'BR', 1, 2, null],
  [10, 'SC', 'Cimento', 'kg', 0.1, 10, 'Vendido por kg: confira a quantidade.'],
  [100, null, 'Parafuso', 'CX', 1, 100, 'Vendido por caixa: confira a quantidade.'],
])(
  'converts %s %s of %s sold by %s in steps of %s',
  (amount, asked, name, unit, quantityStep, quantity, doubt) => {
    expect(convertQuantity({ amount, unit: asked }, { name, unit, quantityStep })).toEqual({
      quantity,
      doubt,
    });
  },
);
