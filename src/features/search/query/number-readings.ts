import type { Token } from '../analysis/analyse.ts';
import { codeLexeme, sizeLexeme, unitLexeme } from '../analysis/lexemes.ts';
import { stem } from '../analysis/stem.ts';
import { productLines } from '../vocabulary/inch-sizes.ts';
import { centimetreLines, unitScales, unitSpellings } from '../vocabulary/measures.ts';
import { numberWords } from '../vocabulary/spoken-numbers.ts';
import { conversions, spellingsOf, type Condition, type Reading } from './reading.ts';
import { phraseOf } from './thesaurus.ts';

/** A shorter number beside other words is a size, whatever product has it as its reference. */
const LEAST_CODE_DIGITS = 4;

const wordsOf = (words = ''): string[] => phraseOf(words).flatMap(spellingsOf);

/** 3/4 finds the 25 mm of water pipe, and the other way round, in products of that line only. */
function otherSizeNames({ text, unit }: Pick<Token, 'text' | 'unit'>): Reading[] {
  return productLines.flatMap(({ words, unless, sizes }) => {
    const lexemes = sizes.flatMap(([name, millimetres]) => {
      const [inches, mm] = [name.replace(' ', '_'), String(millimetres)];
      if (text === inches && (unit ?? 'pol') === 'pol') return [`${mm}mm`, sizeLexeme(mm, null)];
      if (text === mm && (unit ?? 'mm') === 'mm') return [`${inches}pol`, sizeLexeme(inches, null)];
      return [];
    });
    if (lexemes.length === 0) return [];
    const rest: Condition[] = [
      { operator: '&', lexemes: wordsOf(words) },
      { operator: '&!', lexemes: wordsOf(unless) },
    ];
    return { fit: 'otherSizeName', lexemes, rest };
  });
}

/** `porta 80` finds 800 mm and 0,80 m. */
function asCentimetres({ text, unit }: Token): Reading[] {
  if (unit || !/^[1-9]\d\d?$/.test(text)) return [];
  const lexemes = [...conversions({ text, unit: 'cm' }), sizeLexeme(`${Number(text) / 100}`, null)];
  const rest: Condition[] = [{ operator: '&', lexemes: wordsOf(centimetreLines) }];
  return [{ fit: 'otherSizeName', lexemes, rest }];
}

/** With two decimals it is in metres, and `2,44` finds 244 cm. With one, `3,6` finds 3600 ml. */
function asSmallerUnits({ text, written, unit }: Token): Reading[] {
  const isInMetres = /^\d[.,]\d\d$/.test(written) && (unit ?? 'm') === 'm';
  const centimetres = sizeLexeme(String(Math.round(Number(text) * 100)), null);
  const inMetres = isInMetres ? [...conversions({ text, unit: 'm' }), centimetres] : [];
  const inLitres = !unit && text.includes('.') ? conversions({ text, unit: 'l' }) : [];
  return [{ fit: 'otherSizeName', lexemes: [...inMetres, ...inLitres] }];
}

/** A name can spell its number too: `Quatro Estações`. */
function inWords({ text, unit }: Token): Reading {
  const words = unit ? [] : [...numberWords].filter(([, value]) => String(value) === text);
  return { fit: 'bareNumber', lexemes: words.map(([word]) => stem(word)) };
}

function asInches({ text, unit }: Token): Reading[] {
  if (unit || !/^[1-9]\.5$/.test(text)) return [];
  const inches = text.replace('.5', '_1/2');
  return [{ fit: 'bareNumber', lexemes: [inches] }, ...otherSizeNames({ text: inches, unit })];
}

interface Setting {
  before: Token | undefined;
  saysAHalf: boolean;
}

/** A number is never corrected or completed: 2,5 does not find 25, nor 1000 find 10000. */
export function numberReadings(token: Token, { before, saysAHalf }: Setting): Reading[] {
  const { text, unit, written, isDimension } = token;
  // The one 10 of a 10 x 20 does not answer both of 10 x 10.
  if (isDimension && before?.text === text) {
    return [{ fit: 'exact', lexemes: [text], rest: [{ operator: '<->', lexemes: [text] }] }];
  }
  const isLikeACode = !unit && written.length >= LEAST_CODE_DIGITS;
  return [
    { fit: 'exact', lexemes: spellingsOf(token) },
    { fit: 'bareNumber', lexemes: unit ? [sizeLexeme(text, null)] : [] },
    inWords(token),
    ...(saysAHalf ? asInches(token) : []),
    ...otherSizeNames(token),
    ...asCentimetres(token),
    ...asSmallerUnits(token),
    { fit: 'truncated', lexemes: isLikeACode ? [codeLexeme(written)] : [] },
  ];
}

/** What a name has when it gives a size of the same sort as this one. */
export function rivalSizes({ text, unit }: Token): string[] {
  if (text.includes('/') || unit === 'pol') return ['pol', 'mm'].map(unitLexeme);
  if (unit === null) return [null, ...Object.keys(unitSpellings)].map(unitLexeme);
  if (unit === 'mm' || unit === 'mm2') return ['mm', 'mm2', 'cm', 'pol', null].map(unitLexeme);
  if (unit === 'm') return ['m', 'cm'].map(unitLexeme);
  return Object.keys(unitScales.find((units) => unit in units) ?? { [unit]: 1 }).map(unitLexeme);
}
