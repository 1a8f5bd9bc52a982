import { expect, test } from 'vitest';
import { proposeWeight, seemsHeavy } from './propose-weight.ts';

test.each([
  ['CIMENTO CP II 50KG', 'SC', 50, 'name'],
  ['Massa corrida 5,6 kg', 'GL', 5.6, 'name'],
  ['Argamassa saco c/ 20kg', 'UN', 20, 'name'],
  ['REJUNTE BRANCO 12X1KG', 'CX', 12, 'name'],
  ['Prego 17x27 1kg', 'PCT', 1, 'name'],
  ['Arame recozido rolo 35kg', 'KG', 1, 'unit'],
  ['AREIA MEDIA LAVADA', 'M3', 1500, 'typical'],
  ['Tinta acrílica 18L', 'LATA', 23.4, 'typical'],
])('%s, by the %s, is proposed at %d kg', (name, unit, weightKg, basis) => {
  expect(proposeWeight({ name, unit })).toEqual({ weightKg, basis });
});

test.each([
  ['Escada 5 degraus 120kg', 'UN'],
  ['Fita dupla face suporta 5kg', 'UN'],
  ['Bucha até 30 kg', 'UN'],
  ['Manta 3kg/m²', 'RL'],
  ['Corrente balde 25kg', 'M'],
  ['Rejunte 1kg c/ 12', 'CX'],
  ['Caixa d’água 1000L', 'UN'],
  ['Madeira serrada', 'M3'],
])('nothing is proposed for %s', (name, unit) => {
  expect(proposeWeight({ name, unit })).toBeNull();
});

test('heavy goods are listed with or without a proposal, and small ones are not', () => {
  const names = [
    'BLOCO 14X19X39',
    'Telha romana',
    'Marreta 5kg',
    'Torneira',
    'Calha',
    'Prego 0,5kg',
  ];
  expect(names.filter((name) => seemsHeavy({ name, unit: 'UN' }))).toEqual(names.slice(0, 3));
});
