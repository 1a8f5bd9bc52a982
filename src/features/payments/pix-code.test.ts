import { expect, test } from 'vitest';
import { pixCodeFor } from './pix-code.ts';

const payee = {
  pix_key: '123e4567-e12b-12d1-a456-426655440000',
  company_name: 'Fulano de Tal',
  pix_city: 'BRASILIA',
};

test("writes the central bank's example", () => {
  expect(pixCodeFor(payee, {})).toBe(
    '00020126580014br.gov.bcb.pix0136123e4567-e12b-12d1-a456-4266554400005204000053039865802BR5913Fulano de Tal6008BRASILIA62070503***63041D3D',
  );
});

test.each([
  [1, '54040.01'],
  [1205, '540512.05'],
  [33_478, '5406334.78'],
  [9_999_999_999, '541199999999.99'],
])('asks for exactly %i centavos', (amountCents, field) => {
  expect(pixCodeFor(payee, { amountCents })).toContain(`5303986${field}5802BR`);
});

test('fits any name and city into the standard', () => {
  const long = { ...payee, company_name: 'Depósito São João de Materiais', pix_city: '' };
  expect(pixCodeFor(long, { reference: 'PEDIDO1' })).toContain(
    '5925Deposito Sao Joao de Mate6006BRASIL62110507PEDIDO16304',
  );
  expect(pixCodeFor({ ...payee, company_name: '🧱' }, {})).toContain('5904LOJA');
});

test('makes no code without a key', () => {
  expect(pixCodeFor({ ...payee, pix_key: '' }, { amountCents: 100 })).toBeNull();
});
