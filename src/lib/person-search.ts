import { nationalPhone } from './phone.ts';
import { fold } from './text.ts';

/** Left out of names and of searches alike, so that `davila` finds D'Ávila however it was typed. */
export const APOSTROPHES = "'’‘´`";

const WHOLE_ID = /([\da-f]{8})(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const LABEL = /^(?:pedido|cpf|cnpj)(?:[\s:]+|(?=#))(?:no?\.?\s+)?/;
const DOCUMENT = /^\d{2,3}\.\d{3}[\d./-]*$|^\w{2}\.\w{3}\.\w{3}\/\w{4}-\d{2}$|^\d{14}$/;

function isPhone(text: string): boolean {
  return /^[\d\s().+-]+$/.test(text) && /\d[\s).-]+\d|^\+|^\(|\d{12}/.test(text);
}

/** What to look for, given whatever was typed or pasted to find a person or an order. */
export function personSearchWords(search: string): string[] {
  // Phones and chat apps wrap a copied number in invisible marks, and use dashes of their own.
  const visible = search.replace(/\p{Format}/gu, '').replace(/\p{Dash}/gu, '-');
  const shortId = WHOLE_ID.exec(visible)?.[1];
  if (shortId) return [shortId.toLowerCase()];

  const apostrophes = new RegExp(`[${APOSTROPHES}]`, 'g');
  const plain = visible.includes('@') ? visible : visible.replace(apostrophes, '');
  const text = fold(plain).replace(LABEL, '').replace(/^#\s*/, '');
  if (DOCUMENT.test(text)) return [text.replace(/\W/g, '')];
  return isPhone(text) ? [nationalPhone(text)] : text.split(' ');
}
