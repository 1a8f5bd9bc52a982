import { expect, test } from 'vitest';
import { isWellFormedSender, unquotedSender } from './sender.ts';

test.each([
  ['pedidos@loja.example', 'pedidos@loja.example'],
  ['"Loja <pedidos@loja.example>"', 'Loja <pedidos@loja.example>'],
  [" 'pedidos@loja.example' ", 'pedidos@loja.example'],
  ['“Depósito São José <a@loja.com.br>”', 'Depósito São José <a@loja.com.br>'],
  ['"Silva, Filhos" <a@loja.example>', '"Silva, Filhos" <a@loja.example>'],
  ["Casa d'Água <a@loja.example>", "Casa d'Água <a@loja.example>"],
])('%s sends as %s', (typed, sender) => {
  expect(unquotedSender(typed)).toBe(sender);
  expect(isWellFormedSender(sender)).toBe(true);
});

test.each([
  'Loja pedidos@loja.example',
  '"Loja <pedidos@loja.example>',
  'Loja <pedidos@loja.example',
  'pedidos@loja',
  'a@loja.example, b@loja.example',
  'Loja\nBcc: x <a@loja.example>',
])('%j is malformed', (typed) => {
  expect(isWellFormedSender(unquotedSender(typed))).toBe(false);
});
