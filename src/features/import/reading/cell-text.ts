import { decodeHTMLStrict } from 'entities/decode';
import type { Cell } from './sheet.ts';

const BLOCK_TAG =
  /<\/?(?:p|div|br|hr|ul|ol|li|h[1-6]|table|tr|blockquote|section)(?:[\s/][^<>]*)?>/gi;
/** Known tags only, so that `carga <50 kg>` keeps its words. */
const INLINE_TAG =
  /<\/?(?:a|b|i|u|em|strong|span|font|small|sup|sub|img|iframe|meta|center|t[dh]|thead|tbody|o:p)(?:[\s/][^<>]*)?>/gi;
const HIDDEN_ELEMENT = /<(script|style)\b.*?(?:<\/\1>|$)|<!--.*?(?:-->|$)/gis;

/** Undoes what keeps a spreadsheet from reading text as a number (`="007"`) or a formula (`'=`). */
export function unprotect(cell: Cell): string {
  return String(cell)
    .replace(/^="(.*)"$/s, '$1')
    .replace(/^'(?='*[-=+@])/, '');
}

function tidy(text: string): string {
  return decodeHTMLStrict(text)
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/(?:(?!\n)[\s\p{Cc}\u200b])+/gu, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** A description with its line breaks, and without the HTML that shop platforms put in it. */
export function toParagraphs(text: string): string {
  return tidy(
    text
      .replace(HIDDEN_ELEMENT, '')
      .replace(/<\/t[dh]>/gi, ' ')
      .replace(BLOCK_TAG, (tag) => (/^<\/(?:li|tr)/i.test(tag) ? '' : '\n'))
      .replace(INLINE_TAG, ''),
  );
}

/** A name is not markup: whatever looks like a tag in it is kept as text. */
export function toLine(text: string): string {
  return tidy(text).replace(/\n+/g, ' ');
}

/** A cell as a reason quotes it. */
export function quoted(cell: Cell): string {
  const text = String(cell)
    .slice(0, 200)
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return `"${text.length > 40 ? `${text.slice(0, 40).toWellFormed()}…` : text}"`;
}

/** References are compared letter for letter, so they lose only what cannot be seen. */
export function toCode(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\s\p{Cc}]/gu, ' ')
    .trim();
}
