import { expect, test } from 'vitest';
import { compareMeasures } from './measures.ts';
import { filterTraitsOf, traitsOf } from './traits-of.ts';

test.each([
  ['Cabo Flexível 2,5mm² 750V Amarelo', ['2,5mm²', '750V'], 'amarelo'],
  ['CABO DE COBRE 2.50 MM2', ['2,5mm²'], null],
  ['ADAPTADOR SOLD. 50 MM X 1 1/2", P/ AGUA', ['50mm', '1.1/2"'], null],
  ['REGISTRO GAVETA 3/4 BRUTO', ['3/4"'], null],
  ['PREGO 17 X 27 C/CAB', ['17x27'], null],
  ['FITA CREPE 48MMX50M', ['48mm', '50m'], null],
  ['LATEX FOSCO AREIA 3,60LTS', ['3,6L'], 'bege'],
  ['Tinta para Concreto 18 litros', ['18L'], null],
  ['Areia Média 20kg', ['20kg'], null],
  ['Chuveiro 5.500W 220 V Branca', ['5500W', '220V'], 'branco'],
  ['Abraçadeira 9 a 13mm', ['13mm'], null],
  ['Lixa Grão 120', [], null],
])('%s is filtered by its measures and its colour', (name, sizes, colour) => {
  expect(filterTraitsOf(name)).toEqual({ sizes, colour });
});

test('leaves the words that say what the thing is', () => {
  expect(traitsOf('Esmalte Sintético Azul Del Rey 900 ML')).toMatchObject({
    sizes: ['900ml'],
    colour: 'Azul Del Rey',
    rest: 'Esmalte Sintético',
  });
  expect(traitsOf('Furadeira 110v/220v')).toMatchObject({ voltage: '110/220V', sizes: [] });
});

test.each([
  [['1/2"', '3/4"', '1"', '1.1/4"', '2"']],
  [['225ml', '900ml', '3,6L', '18L']],
  [['25x20mm', '32x25mm', '100x50mm', '100x75mm']],
])('orders %j by size', (sizes) => {
  expect(sizes.toReversed().toSorted(compareMeasures)).toEqual(sizes);
});
