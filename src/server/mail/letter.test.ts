import { expect, test } from 'vitest';
import { renderLetter } from './letter.ts';

const letterhead = {
  shopName: 'Casa & Obra',
  contacts: ['(31) 3333-0000'],
  replyTo: undefined,
  colours: { brand: '#12304f', heading: '#12304f', primary: '#c2450a' },
  logoUrl: null,
};
const typed = '<img src=x>';

test('what people typed stays text in every kind of block', () => {
  const blocks = [
    typed,
    { heading: typed, lines: [typed] },
    { amounts: [[typed, typed] as const] },
    { button: typed, url: 'https://loja.example/"x' },
  ];
  const { html, text } = renderLetter({ to: [], subject: typed, blocks }, letterhead);

  expect(html).not.toContain('<img');
  expect(html.match(/&lt;img src=x&gt;/g)).toHaveLength(7);
  expect(html).toContain('href="https://loja.example/&quot;x"');
  expect(text).toContain(`${typed}: https://loja.example/"x`);
});

test('the subject is one line whatever the shop is called', () => {
  const shopName = 'Loja\r\nBcc: outro@loja.example';
  const letter = { to: [], subject: 'Pedido', blocks: [] };
  expect(renderLetter(letter, { ...letterhead, shopName }).subject).toBe(
    'Pedido | Loja Bcc: outro@loja.example',
  );
});
