import { fold } from '#lib/text.ts';
import type { Role } from './analyse.ts';

const MOST_CODE_CHARACTERS = 64;

/** A role is stored as a tsvector weight. */
export const weights: Record<Role, string> = { thing: 'A', trait: 'B', aside: 'C', absent: 'D' };

/** The weights of what a name says of the product itself. */
export const PLAINLY = weights.thing + weights.trait;

/** `25mm`; or `25?` for a number written with no unit, which may stand for any. */
export function sizeLexeme(number: string, unit: string | null): string {
  return number + (unit ?? '?');
}

/** Says that the name gives some size in this unit. A fraction is in inches. */
export function unitLexeme(unit: string | null): string {
  return `@${unit ?? '?'}`;
}

/** `desemp.` may be any word that starts like it. */
export function cutLexeme(letters: string): string {
  return `${letters}.`;
}

/** A word that only the description has. */
export function describedLexeme(word: string): string {
  return `:${word}`;
}

/** A reference or a barcode, whole. */
export function codeLexeme(code: string): string {
  return `=${fold(code).slice(0, MOST_CODE_CHARACTERS).toWellFormed()}`;
}

/** The same without its punctuation, which people leave out. */
export function bareCodeLexeme(code: string): string {
  return `~${fold(code)
    .replace(/[^a-z0-9]/g, '')
    .slice(0, MOST_CODE_CHARACTERS)}`;
}

/** By id, so that renaming a category changes no product. */
export function categoryLexeme(id: string): string {
  return `#${id}`;
}

/** For a tsvector or tsquery literal, which no dictionary or locale has a say in. */
export function quoted(lexeme: string): string {
  return `'${lexeme.replace(/['\\]/g, '$&$&')}'`;
}
