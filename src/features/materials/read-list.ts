import { parseQuantity } from '#lib/quantity.ts';
import { fold } from '#lib/text.ts';
import { isMeasured, knownUnit } from '#lib/units.ts';
import { requestIn, withoutChatMarks } from './chat.ts';
import { lots, siteUnits, smallTalk, spokenAmounts } from './list-words.ts';

export interface Asked {
  amount: number;
  /** A unit of the catalogue. Null: the line names none. */
  unit: string | null;
}

export interface ListLine {
  written: string;
  /** Null: the line gives no quantity. */
  asked: Asked | null;
  search: string;
  /** The word taken for the unit, when it may also be the thing: `2 caixas de luz`. */
  packageWord: string | null;
}

type Reading = Omit<ListLine, 'written'>;

const MOST_LINE_CHARACTERS = 300;
/** `10 sc cimento, 2 m de areia e 5 joelhos` */
const NEXT_ITEM =
  /(?:,| e| \+) (?=\d+(?:,\d+)? ?\p{L}+ \p{L}{2}|\d+ (?!furo|litro|metro|polo|grau)\p{L}{5})/u;
/** A bare number after a name is a size. It is a quantity only when set apart, or counted. */
const SET_APART = /^(.+)(?: [-–] ?|(?<!\.)(?:\.{2,}|…) ?|[:=\t] ?| \(| qtde?\.?:? )([^()]+)\)?$/i;
const TIMES = /^(.*\D) x ?(\d+)$/i;
const COUNTED = /^(.+) (\d+ ?\p{L}+)\.?$/u;
const MEASURED = /^(.+) (\d+(?:[.,]\d+)? ?\p{L}[\p{L}\p{N} ]*)\.?$/u;
const SIZE_UNIT = /^(mm|cm|ml|pol|polegadas?|w|v|graus|["°º])$/;

const plain = (word = ''): string => fold(word).replace(/[.,:!?*_]+$/, '');
const isSmallTalk = (word: string): boolean =>
  !/[\p{L}\d"]/u.test(word) || smallTalk.has(plain(word).replace(/[^\p{L}\d]/gu, ''));

function withoutSmallTalk(words: readonly string[]): string {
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

/** Reads `10 sc`, `2,5m`, `meio milheiro` or `um metro e meio` from the start of the text. */
function quantityFirst(text: string): Reading | null {
  const words = text
    .replace(/^([\d.,]+)(?=\p{L})(?!x\d)/u, '$1 ')
    .replace(/^(\S+ )(?:m|metros?) c[uú]bicos?/i, '$1m3')
    .replace(/^(\S+ )(?:m|metros?) quadrados?/i, '$1m2')
    .split(' ');
  const takeHalf = (): number => {
    const half = /^(e mei[oa]|(e )?1\/2)( |$)/.exec(fold(words.slice(0, 2).join(' ')))?.[0];
    return half && words.splice(0, half.trim().split(' ').length) ? 0.5 : 0;
  };

  const number = lots.has(plain(words[0])) ? 1 : amountOf(plain(words.shift()));
  if (!number || SIZE_UNIT.test(plain(words[0]))) return null;
  let amount = withSpokenRest(number, words) + takeHalf();

  const word = plain(words[0]);
  const lot = lots.get(word);
  const unit = lot ? 'UN' : (siteUnits.get(word) ?? knownUnit(word));
  // `meio bloco` and `meia cana` are things.
  if (!unit && /^mei[oa] /i.test(text)) return null;
  if (unit) {
    words.shift();
    amount = (amount + (/^e$/i.test(words[0] ?? '') ? takeHalf() : 0)) * (lot ?? 1);
    if (lot) amount = withSpokenRest(amount, words);
  }
  const isPackage = unit !== null && !isMeasured(unit) && unit !== 'UN' && unit !== 'PC';
  return {
    asked: { amount, unit },
    search: withoutSmallTalk(words),
    packageWord: isPackage ? word : null,
  };
}

function quantityLast(text: string): Reading | null {
  for (const pattern of [SET_APART, TIMES, COUNTED]) {
    const [, name = '', tail = ''] = pattern.exec(text) ?? [];
    const reading = quantityFirst(tail.trim());
    if (!reading?.asked || reading.search) continue;
    // `cimento 50kg` names a size.
    if (pattern === COUNTED && isMeasured(reading.asked.unit ?? '')) continue;
    return { ...reading, search: withoutSmallTalk(name.split(' ')) };
  }
  return null;
}

/** `areia média 3 metros` read as a quantity, for when no product has that size. */
export function withMeasureAsQuantity(line: ListLine): ListLine | null {
  const [, name, tail] = (line.asked ? null : MEASURED.exec(line.search)) ?? [];
  const reading = name && tail ? quantityFirst(tail) : null;
  if (!name || !reading?.asked || reading.search || !isMeasured(reading.asked.unit ?? ''))
    return null;
  return { ...line, asked: reading.asked, search: name };
}

function readItem(text: string): Reading {
  const first = quantityFirst(text);
  // In `1 - 10 sc cimento` and `1 - joelho 25 - 6un` the first number only counts the lines.
  const [, numbered] = /^\d+ ?[-–] ?(.+)/.exec(text) ?? [];
  const inner = numbered ? (quantityFirst(numbered) ?? quantityLast(numbered)) : null;
  if (inner?.search) return inner;
  if (first?.search) return first;
  // `2 baldes`: the only word is the thing.
  if (first?.asked && first.packageWord) {
    return { asked: { ...first.asked, unit: null }, search: first.packageWord, packageWord: null };
  }
  return quantityLast(text) ?? { asked: null, search: text, packageWord: null };
}

/** The items that a pasted message asks for, and the lines of it that ask for nothing. */
export function readList(text: string): { lines: ListLine[]; skipped: string[] } {
  const lines: ListLine[] = [];
  const skipped: string[] = [];
  for (const raw of text.split(/[\r\n;]+/)) {
    const spaced = raw.slice(0, 10 * MOST_LINE_CHARACTERS).replace(/[^\S\t]+/g, ' ');
    const written = withoutChatMarks(spaced.trim()).toWellFormed();
    const request = withoutSmallTalk(requestIn(written).split(' '));
    if (!request && written) skipped.push(written);
    if (!request) continue;

    const items = quantityFirst(request) ? request.split(NEXT_ITEM) : [request];
    for (const item of items.map((each) => each.slice(0, MOST_LINE_CHARACTERS).toWellFormed())) {
      lines.push({ written: item, ...readItem(item.replace(/^(\S+)\t/, '$1 ')) });
    }
  }
  return { lines, skipped };
}
