import { parseQuantity } from '#lib/quantity.ts';
import { fold } from '#lib/text.ts';
import { isMeasured, knownUnit } from '#lib/units.ts';
import type { Asked } from './contracts.ts';
import { lots, scaledUnits, siteUnits, smallTalk, spokenAmounts } from './list-words.ts';

export interface Reading {
  /** Null: the line gives no quantity. */
  asked: Asked | null;
  search: string;
  /** The word taken for the unit, when it may also be the thing: `2 caixas de luz`. */
  packageWord: string | null;
}

/** A bare number after a name is a size. It is a quantity only when set apart, or counted. */
const SET_APART = /^(.+)(?: [-–] ?|(?<!\.)(?:\.{2,}|…) ?|[:=\t] ?| \(| qtde?\.?:? )([^()]+)\)?$/i;
/** But `4mm x 40` is a size. */
const TIMES = /^(.*\D)(?<!\d ?(?:[cm]?m|"|pol)) x ?(\d+)$/i;
const COUNTED = /^(.+?) ((?:\d+|mei[oa]) ?\p{L}+)\.?$/u;
const SIZE_UNIT = /^(mm|cm|ml|pol|polegadas?|w|v|graus|furos|amperes|["°º])$/;

const plain = (word = ''): string => fold(word).replace(/[.,:!?*_]+$/, '');
const isSmallTalk = (word: string): boolean =>
  !/[\p{L}\d"]/u.test(word) || smallTalk.has(plain(word).replace(/[^\p{L}\d]/gu, ''));

export function withoutSmallTalk(text: string): string {
  const words = text.split(' ');
  const first = words.findIndex((word) => !isSmallTalk(word));
  // A last lone letter is a size or an ampere, not an article.
  const last = words.findLastIndex((word) => !isSmallTalk(word) || /^\p{L}$/u.test(word));
  return first < 0 ? '' : words.slice(first, last + 1).join(' ');
}

function amountOf(word: string): number | null {
  return word === '1/2' || word === '1⁄2' ? 0.5 : (spokenAmounts.get(word) ?? parseQuantity(word));
}

/** Takes the rest of `vinte e cinco` or `mil e quinhentos` off the words, and adds it. */
function withSpokenRest(start: number, words: string[]): number {
  const next = plain(words[0]) === 'e' ? (spokenAmounts.get(plain(words[1])) ?? 0) : 0;
  if (start < 20 || next < 1 || next >= start) return start;
  words.splice(0, 2);
  return start + withSpokenRest(next, words);
}

/** The catalogue's unit for a word, and how many of it the word stands for. */
function unitOf(word: string): readonly [unit: string | null, scale: number] {
  const lot = lots.get(word);
  return lot ? ['UN', lot] : (scaledUnits.get(word) ?? [siteUnits.get(word) ?? knownUnit(word), 1]);
}

/** Reads `10 sc`, `2,5m`, `meio milheiro` or `um metro e meio` from the start of the text. */
export function quantityFirst(text: string): Reading | null {
  const words = text
    .replace(/^x ?(?=\d)/i, '')
    .replace(/^([\d.,]+|1\/2)(?=\p{L})(?!x\d)/u, '$1 ')
    .replace(/ (?:m|mts?|metros?) c[uú]bicos?/i, ' m3')
    .replace(/ (?:m|mts?|metros?) quadrados?/i, ' m2')
    .replace(/^(\S+) tubos? de (?=cola|silicone|pu|veda|selante)/i, '$1 un ')
    .split(' ');
  const takeHalf = (): number => {
    const half = /^(e mei[oa]|(e )?1\/2)( |$)/.exec(fold(words.slice(0, 2).join(' ')))?.[0];
    return half && words.splice(0, half.trim().split(' ').length) ? 0.5 : 0;
  };

  const number = lots.has(plain(words[0])) ? 1 : amountOf(plain(words.shift()));
  if (!number || SIZE_UNIT.test(plain(words[0]))) return null;
  let amount = withSpokenRest(number, words) + takeHalf();

  const word = plain(words[0]);
  const [unit, scale] = unitOf(word);
  // `meio bloco` and `meia cana` are things.
  if (!unit && /^mei[oa] /i.test(text)) return null;
  if (unit) {
    words.shift();
    amount = (amount + (/^e$/i.test(words[0] ?? '') ? takeHalf() : 0)) * scale;
    if (lots.has(word)) amount = withSpokenRest(amount, words);
  }
  const isPackage = unit !== null && !isMeasured(unit) && unit !== 'UN' && unit !== 'PC';
  return {
    asked: { amount, unit },
    search: withoutSmallTalk(words.join(' ')),
    packageWord: isPackage ? word : null,
  };
}

export function quantityLast(text: string): Reading | null {
  for (const pattern of [SET_APART, TIMES, COUNTED]) {
    const [, name = '', tail = ''] = pattern.exec(text) ?? [];
    const reading = quantityFirst(tail.trim());
    if (!reading?.asked) continue;
    // `cimento: 10 sacos de 50kg` goes on after its quantity, and `joelho - 90 soldável` has none.
    if (reading.search && !reading.packageWord) continue;
    // `cimento 50kg` names a size.
    if (pattern === COUNTED && isMeasured(reading.asked.unit ?? '')) continue;
    return { ...reading, search: withoutSmallTalk(`${name} ${reading.search}`) };
  }
  return null;
}
