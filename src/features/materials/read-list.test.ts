import { expect, test } from 'vitest';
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
  ['500g prego', 0.5, 'kg', 'prego'],
  ['2 ton de areia', 2000, 'kg', 'areia'],
  ['[7:43 da manhã, 25/12/2026] Zé: 10 sc cimento', 10, 'SC', 'cimento'],
  ['\u200e[25/12/26, 7:43:10\u202fPM] ~ Zé: 10 sc cimento', 10, 'SC', 'cimento'],
  ['25/12/2026 7:43 da noite - +55 31 99999-0000: 10 sc cimento', 10, 'SC', 'cimento'],
  ['Adiciona 12 sacos de cimento', 12, 'SC', 'cimento'],
  ['Bota mais 12 sacos de cimento pra laje', 12, 'SC', 'cimento'],
  ['~10~ *12 sc cimento* do mais barato', 12, 'SC', 'cimento'],
  ['cimento: 10 sacos de 50kg', 10, 'SC', 'cimento 50kg'],
  ['3 pares de luvas', 3, 'PAR', 'luvas de proteção'],
  ['1 - 10 sc cal', 10, 'SC', 'cal'],
  ['[03/02 07:10] Zé: • Bom dia, preciso de 5 tê 25 por favor 🙏', 5, null, 'tê 25'],
])('reads "%s"', (text, amount, unit, search) => {
  expect(readList(text).lines).toMatchObject([{ asked: { amount, unit }, search }]);
});

test.each([
  'joelho 25',
  'cimento 50kg',
  'prego 17 x 27',
  'meio bloco',
  '25mm joelho',
  'bota 42 preta',
  'parafuso 4mm x 40',
])('takes no size for a quantity in "%s"', (text) =>
  expect(readList(text).lines).toMatchObject([{ asked: null, search: text }]),
);

test.each([
  'Boa tarde, Nilo!',
  'Bom dia dona Rosa tudo bem?',
  '*Parte elétrica:*',
  '<Mídia oculta>',
  'entregar na rua Ipê 40',
  'Quanto fica tudo?',
  '~5 sc argamassa~',
  '- ~5 sc argamassa~',
  'ESGOTO',
])('finds no item in "%s"', (text) => expect(readList(text).lines).toEqual([]));

test('skips greetings, and parts items that share a line', () => {
  const { lines, skipped } = readList('Bom dia!\n\n2 sc cal, 3 m de areia e 5 joelhos\nObrigado');
  expect(lines.map(({ search }) => search)).toEqual(['cal', 'areia', 'joelhos']);
  expect(skipped).toEqual(['Bom dia!', 'Obrigado']);
});

const itemsIn = (text: string) =>
  readList(text).lines.map(({ asked, search }) =>
    [asked?.amount, asked?.unit, search].filter(Boolean).join(' '),
  );

test.each([
  ['10 sc cimento / 5 sc argamassa', ['10 SC cimento', '5 SC argamassa']],
  ['10 sc cimento/5 sc cal + 4 tê 25', ['10 SC cimento', '5 SC cal', '4 tê 25']],
  ['1 trena e dois metros e meio de areia', ['1 trena', '2.5 m areia']],
  ['cal 2 sacos, cimento 3 sacos', ['2 SC cal', '3 SC cimento']],
  ['4 metros de brita e 3 de areia', ['4 m brita', '3 m areia']],
  ['10 joelho 90 de 25 e 5 de 20', ['10 joelho 90 de 25', '5 joelho 90 de 20']],
  ['500 tijolos, 8 furos', ['500 tijolos, 8 furos']],
  ['50m fio 2 e meio azul', ['50 m fio 2 e meio azul']],
  ['2 interruptor 1 tecla e 1 tomada', ['2 interruptor 1 tecla e 1 tomada']],
  ['1 - cal\n2 - areia\n3 - 5 sc cimento', ['cal', 'areia', '5 SC cimento']],
  [
    'ESGOTO\n6 joelhos de 50\n1 cola\nÁgua fria: 2 tê 25\n*Pintura:*\n2 luvas 9',
    ['6 joelhos de 50 esgoto', '1 cola', '2 tê 25 soldável', '2 luvas 9'],
  ],
])('reads the items of %j', (text, items) => expect(itemsIn(text)).toEqual(items));

test('words a line so that it means the same alone', () => {
  const { lines } = readList('ESGOTO\n6 joelhos de 50 e 2 de 40\n4 m de brita e 3 de areia');
  expect(lines.flatMap(({ alone }) => itemsIn(alone))).toEqual([
    '6 joelhos de 50 esgoto',
    '2 joelhos de 40 esgoto',
    '4 m brita',
    '3 m areia',
  ]);
});

test.each([
  ['5 sc cal (já comprei)\n2 trenas', [true, false]],
  ['10 sc cimento\n4 sc cal\nmuda o cimento pra 15', [true, false, true]],
  ['10 sc cimento\n4 sc cal\no cimento é só 5', [true, false, true]],
  ['4 sc cal\n10 muda de grama', [false, false]],
  ['5 sc cal\n2 trenas\ncancela a cal', [true, false, true]],
  ['10 sc cimento\nna verdade são 12', [true, true]],
  ['5 sc ~cal~ gesso', [true]],
  ['2 trenas\n10 sc cimento\n*12', [false, true, false]],
  ['10 sc cimento\nmentira, 15', [true, true]],
  ['10 joelho 25\ncom rosca', [true, false]],
  ['2 trenas\nJá tenho:\n5 sc cal\nFalta:\n3 sc gesso', [false, true, false]],
  ['2 trenas\nDEVOLUÇÃO\n5 sc cal', [false, true]],
  ['Não sei se vocês têm tudo:\n5 sc cal', [false]],
  ['2 trenas\nnão esquece 5 sc cal', [false, false]],
])('sees second thoughts in %j', (text, withdrawn) => {
  expect(readList(text).lines.map(({ isWithdrawn }) => isWithdrawn)).toEqual(withdrawn);
});

test.each([
  ['2 ou 3 sc de cal', true],
  ['2-3 sc cal', true],
  ['10 sc cimento x2', true],
  ['100 cimento kg', true],
  ['1 fardo de cal', true],
  ['1-10 sc cal', false],
  ['trena x2', false],
  ['2 rejunte 5 kg', false],
  ['50 parafuso 4mm x 40', false],
])('tells whether the quantity of %j is vague', (text, isVague) => {
  expect(readList(text).lines).toMatchObject([{ isVague }]);
});
