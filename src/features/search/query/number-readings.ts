import { analyse, type Token } from '../analysis/analyse.ts';
import { codeLexeme, sizeLexeme } from '../analysis/lexemes.ts';
import { productLines } from '../vocabulary/inch-sizes.ts';
import { centimetreLines, unitScales } from '../vocabulary/measures.ts';
import { points, queryOf, spellingsOf, type Reading } from './reading.ts';

/** A shorter number beside other words is a size, whatever product has it as its reference. */
const LEAST_CODE_DIGITS = 4;

const anyWordOf = (words: string): string =>
  queryOf({ lexemes: analyse(words).flatMap(spellingsOf) });

const sizeNames = productLines.flatMap(({ words, unless, sizes }) => {
  const rest = `&${anyWordOf(words)}${unless ? `&!${anyWordOf(unless)}` : ''}`;
  return sizes.map(([inches, mm]) => ({ inches: inches.replace(' ', '_'), mm: String(mm), rest }));
});

/** 3/4 finds the 25 mm of water pipe, and the other way round, in products of that line only. */
function otherSizeNames({ text, unit }: Token): Reading[] {
  const reading = (number: string, itsUnit: string, rest: string): Reading => ({
    points: points.otherSizeName,
    lexemes: [sizeLexeme(number, itsUnit), sizeLexeme(number, null)],
    rest,
  });
  return sizeNames.flatMap(({ inches, mm, rest }) => {
    if (text === inches && (unit ?? 'pol') === 'pol') return reading(mm, 'mm', rest);
    if (text === mm && (unit ?? 'mm') === 'mm') return reading(inches, 'pol', rest);
    return [];
  });
}

/** 0,9 L is 900 ml. */
function conversions({ text, unit }: Token): string[] {
  const scale = unitScales.find((units) => unit !== null && unit in units) ?? {};
  const amount = Number(text) * (scale[unit ?? ''] ?? 0);
  return Object.entries(scale)
    .filter(([other]) => other !== unit)
    .map(([other, size]) => sizeLexeme(String(Number((amount / size).toPrecision(12))), other));
}

const soldByCentimetre = `&${anyWordOf(centimetreLines)}`;

/** `porta 80` finds 800 mm and 0,80 m. */
function asCentimetres(token: Token): Reading[] {
  if (token.unit || !/^[1-9]\d\d?$/.test(token.text)) return [];
  const lexemes = conversions({ ...token, unit: 'cm' });
  return [{ points: points.otherSizeName, lexemes, rest: soldByCentimetre }];
}

/** A number is never corrected or completed: 2,5 does not find 25, nor 1000 find 10000. */
export function numberReadings(token: Token): Reading[] {
  const { text, unit, written } = token;
  const readings = [
    { points: points.exact, lexemes: spellingsOf(token) },
    ...otherSizeNames(token),
    ...asCentimetres(token),
  ];
  if (unit) {
    const lexemes = [sizeLexeme(text, null), ...conversions(token)];
    readings.push({ points: points.synonym, lexemes });
  } else if (written.length >= LEAST_CODE_DIGITS) {
    readings.push({ points: points.truncated, lexemes: [codeLexeme(written)] });
  }
  return readings;
}
