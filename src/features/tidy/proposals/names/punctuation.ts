import { colourWords } from '#features/search/vocabulary/colours.ts';
import { fold } from '#lib/text.ts';
import { isMaker } from '../brands/known-makers.ts';

type Rewrite = readonly [RegExp, string];

const START = String.raw`(?<![\p{L}\d/])`;
/** `C/C`, `P/M/G` and `S/N` are letters side by side. */
const NO_LONE_LETTER = String.raw`(?!\p{L}(?![\p{L}\d.]))`;

const shorthand: readonly Rewrite[] = [
  [/\bdp\.? ?(?=face\b)/giu, 'DUPLA '],
  [/(?<=\d)(?=(?:unid|und|p[cç]s|fls)\b)/giu, ' '],
  ...Object.entries({ c: 'com', s: 'sem', p: 'para' }).map(([letter, word]): Rewrite => [
    new RegExp(`${START}${letter} ?/${NO_LONE_LETTER}`, 'giu'),
    ` ${word} `,
  ]),
  [new RegExp(String.raw`${START}d ?['’´\x60"]? ?[aá]gua\b`, 'giu'), "d'Água"],
  [/(?<=\b(?:caixa|cx\.?|lixa) )[aá]gua\b/giu, "d'Água"],
  [
    new RegExp(String.raw`${START}(?:n\.? ?[º°ø]|n(?:r|um)\.?(?= ?\d)|n\.(?= ?\d))\.? ?`, 'giu'),
    ' nº ',
  ],
];

const spacing: readonly Rewrite[] = [
  [/(?<=\p{L}{3})&(?=\p{L}{3})/gu, ' & '],
  [/(?<=\p{Ll}{3})["'’´]S\b/gu, "'s"],
  [/(?<= )a(?= (?:Base d[eo]|Prova d[e']))/g, 'à'],
  [/(?<=\b(?:Resistente|Resistência|Proteção) )a(?= \p{L}+(?:ção|dade|água)(?!\p{L}))/gu, 'à'],
  [/\s+/g, ' '],
  [/\( ?\)/g, ' '],
  [/ ?\( ?/g, ' ('],
  [/ \)/g, ')'],
  [/\)(?=[\p{L}\d])/gu, ') '],
  [/ ([,;])(?!\d)/g, '$1'],
  [/(?<=\p{L}[,;])(?=[\p{L}\d])/gu, ' '],
  [/(?<=\d) "/g, '"'],
  [/(?<=\b\d)"([1357]\/[248])(?![\d"])/g, ' $1"'],

  [/ {2,}/g, ' '],
  [/^ |[ ,;:/-]+$/g, ''],
];

function rewritten(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites.reduce((result, [pattern, by]) => result.replace(pattern, by), text);
}

/** `C/`, `S/` and `P/` as words, and one way to write `d'água` and `nº`. */
export function openShorthand(text: string): string {
  return rewritten(text, shorthand);
}

/** A maker or a colour in square brackets is part of the name; anything else is an aside. */
export function punctuate(text: string): string {
  const bracketed = text.replace(/\[([^[\]]*)\]/g, (_, inside: string) => {
    const plain = fold(inside);
    return isMaker(plain) || colourWords.has(plain) ? ` ${inside} ` : `(${inside})`;
  });
  return rewritten(bracketed.replace(/[[\]]/g, ' '), spacing);
}
