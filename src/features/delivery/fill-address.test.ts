import { expect, test } from 'vitest';
import { fieldsToFill } from './fill-address.ts';

const blank = { street: '', neighborhood: '', city: '', state: '' };
const square = { street: 'Praça da Sé', neighborhood: 'Sé', city: 'São Paulo', state: 'SP' };
const town = { ...blank, city: 'Tiradentes', state: 'MG' };

test('fills an empty form', () => {
  expect(fieldsToFill(square, { lastFound: null, whenAsked: blank, now: blank })).toEqual(square);
});

test('a town-wide CEP leaves a typed street and neighborhood alone', () => {
  const typed = { ...blank, street: 'Rua das Flores', neighborhood: 'Centro' };
  expect(fieldsToFill(town, { lastFound: null, whenAsked: typed, now: typed })).toEqual({
    city: 'Tiradentes',
    state: 'MG',
  });
});

test('a town-wide CEP clears the street that the CEP before it filled in', () => {
  expect(fieldsToFill(town, { lastFound: square, whenAsked: square, now: square })).toEqual(town);
});

test('a slow answer leaves alone what was typed while waiting for it', () => {
  const now = { ...blank, street: 'Rua Nov' };
  expect(fieldsToFill(square, { lastFound: null, whenAsked: blank, now })).not.toHaveProperty(
    'street',
  );
});

test('a town-wide CEP clears the street of a saved address in another city', () => {
  expect(fieldsToFill(town, { lastFound: null, whenAsked: square, now: square })).toEqual(town);
});
