import { fold } from '#lib/text.ts';

/** Only the fractions of an inch: `450/750` and `110/220` are two numbers each. */
export const FRACTION = String.raw`(?:1/2|[13]/4|[1357]/8|1?[13579]/16|[1-6]?[13579]/(?:32|64))(?!\d|[.,]\d)`;

type Rewrite = readonly [RegExp, string];

/** Signs that folding would lose or turn into letters. */
const beforeFolding: readonly Rewrite[] = [
  [/\bn\.?[º°øª]/gi, ' '],
  // Folded, the grade `2ª linha` would be two amperes.
  [/\b1 ?ª(?: linha)?/gi, 'primeira'],
  [/\b2 ?ª(?: linha)?/gi, 'segunda'],
  [/(?<=\d) ?[º°]/g, ' graus '],
  [/[¼½¾⅛⅜⅝⅞]/g, ' $&'],
  [/[“”″]|['’´`]{2}/g, '"'],
];

const afterFolding: readonly Rewrite[] = [
  [/⁄/g, '/'],
  [/\bd ?['’"]? ?agua/g, 'agua'],
  [/×|(?<=\d)\*(?=\d)/g, 'x'],
  [/\*/g, ''],
  [/(?<=[\d" ]|\d ?[cm]?m)x(?= ?\d)/g, ' x '],
  [/\bc\/(?!c\b)/g, ' com '],
  [/\bp\//g, ' para '],
  [/\bs\//g, ' sem '],
  [/\b(cp|ac|ch)(i{1,3}|iv|v)\b/g, '$1 $2'],
  // `1 1/2`, `1.1/2`, `1-1/2`, `1"1/2` and `1 e 1/2` become `1_1/2`.
  [new RegExp(String.raw`(?<![\d/a-z]|\d[.,])([1-9])(?: e |[ .\-"] ?)(${FRACTION})`, 'g'), '$1_$2'],
  [/(?<![\d/_]|\d[.,])([1-9])(1\/2|[13]\/4)(?!\d)/g, '$1_$2'],
];

function rewrite(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites.reduce((result, [pattern, by]) => result.replace(pattern, by), text);
}

/** Folded, with one way to write each thing that has many. */
export function normalise(text: string): string {
  return rewrite(fold(rewrite(text, beforeFolding)), afterFolding);
}
