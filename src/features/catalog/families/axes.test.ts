import { expect, test } from 'vitest';
import { axesOf, joinedLabels } from './axes.ts';

const membersNamed = (names: string[]) => names.map((name, at) => ({ name, reference: `R${at}` }));

test.each<[string[], Record<string, string[]>]>([
  [
    ['JOELHO 90 GRAUS, DN 40 MM, ESGOTO', 'JOELHO 90 GRAUS, DN 100MM, ESGOTO'],
    { Medida: ['40mm', '100mm'] },
  ],
  [
    ['ESMALTE AZUL FRANCA 900ML', 'ESMALTE AZUL DEL REY 900 ML'],
    { Cor: ['AZUL FRANCA', 'AZUL DEL REY'] },
  ],
  [['Ducha 5500W 127V', 'Ducha 5500W 220 v'], { Voltagem: ['127V', '220V'] }],
  [['Lixa Grão 80', 'Lixa Grão 120'], { Medida: ['Grão 80', 'Grão 120'] }],
  [
    ['Interruptor 1 Tecla Ilumi', 'Interruptor 2 Teclas Ilumi'],
    { Medida: ['1 Tecla', '2 Teclas'] },
  ],
  [['Porca 1/4 Zincada', 'Porca M6 Zincada'], { Medida: ['1/4"', 'M6'] }],
  [['Rebite Preto', 'Rebite Natural'], { Cor: ['Preto', 'Natural'] }],
  [['BUCHA COM ANEL', 'BUCHA SEM ANEL', 'BUCHA'], { Tipo: ['COM ANEL', 'SEM ANEL', 'Padrão'] }],
  [['Luva - Cor:Azul', 'Luva - Cor:Verde'], { Cor: ['Azul', 'Verde'] }],
  [['Cal Hidratada', 'CAL HIDRATADA'], { Tipo: ['Ref. R0', 'Ref. R1'] }],
  [['Fio 1mm Azul', 'Fio 2mm Preto'], { Opção: ['1mm · Azul', '2mm · Preto'] }],
  [
    ['Tubo 20mm 3m', 'Tubo 20mm 6m', 'Tubo 25mm 6m'],
    { Medida: ['20mm', '20mm', '25mm'], Comprimento: ['3m', '6m', '6m'] },
  ],
])('tells %j apart', (names, expected) => {
  const axes = axesOf(membersNamed(names));
  expect(Object.fromEntries(axes.map(({ title, labels }) => [title, labels]))).toEqual(expected);
});

test('gives each of 200 products its own labels, however long or repeated the names', () => {
  const ending = (n: number) => `reforçada industrial pesada galvanizada a fogo linha${n % 7}`;
  const names = Array.from({ length: 200 }, (_, n) =>
    n % 3 ? `Tela ${n % 10}m ${ending(n)}` : `Tela ${n % 10}m Verde`,
  );
  expect(new Set(joinedLabels(axesOf(membersNamed(names)), 200)).size).toBe(200);
});
