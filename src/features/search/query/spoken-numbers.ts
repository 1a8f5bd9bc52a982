import { unitSpellings } from '../vocabulary/measures.ts';
import { halfThings, numberWords } from '../vocabulary/spoken-numbers.ts';

const WORD = `(?:${[...numberWords.keys(), 'mil'].join('|')})\\b`;
const SPOKEN = new RegExp(String.raw`\b${WORD}(?: (?:e )?${WORD})*`, 'g');
const spellingsOf = (units: string): string =>
  units.replace(/\w+/g, (unit) => `${unit} ${unitSpellings[unit]}`).replaceAll(' ', '|');
const METRIC = String.raw`(?:${spellingsOf('mm cm m l kg')})\b`;
const INCH = String.raw`pol(?:egadas?)?\b`;

function roomAfter(value: number): number {
  return value < 20 ? 0 : 10 ** (String(value).length - 1);
}

/** `vinte e cinco` is one number, since each word fits in the zeros of what came before it. */
function inDigits(spoken: string): string {
  const pieces: (number | string)[] = [];
  let room = 0;
  let joint: string[] = [];
  for (const word of spoken.split(' ')) {
    const value = numberWords.get(word);
    const last = pieces.at(-1);
    if (word === 'e') {
      joint = [word];
      continue;
    }
    if (value === undefined && typeof last === 'number' && joint.length === 0) {
      pieces[pieces.length - 1] = last * 1000;
    } else if (value !== undefined && typeof last === 'number' && value < room) {
      pieces[pieces.length - 1] = last + value;
    } else {
      pieces.push(...joint, value ?? 1000);
    }
    room = roomAfter(value ?? 1000);
    joint = [];
  }
  return pieces.join(' ');
}

/** `um` is an article, unless a measure follows or nothing does. */
const COUNTS_ONE = new RegExp(
  `^(?: (?:e|por|x|virgula|ponto|quarto|oitavo|${INCH}|${METRIC})\\b|$)`,
);

function unlessAWord(spoken: string, at: number, text: string): string {
  const isArticle = /^uma?$/.test(spoken) && !COUNTS_ONE.test(text.slice(at + spoken.length));
  const isThousandsOfDigits = spoken.startsWith('mil') && /\d ?$/.test(text.slice(0, at));
  return isArticle || isThousandsOfDigits || spoken === 'cento' ? spoken : inDigits(spoken);
}

/** Applied in order, once the words are digits. */
const idioms: readonly (readonly [RegExp, string])[] = [
  [/(?<=\d) (?:virgula|ponto) (?=\d)/g, ','],
  [/(?<=\d) por (?=\d)/g, ' x '],
  [/\b([13]) quartos?\b/g, '$1/4'],
  [/\b([1357]) oitavos?\b/g, '$1/8'],
  [/\b([13579]) 16(?: avos)?\b(?! ?(?:x|mm))/g, '$1/16'],
  [new RegExp(String.raw`(?:\b([1-9]) ?)${INCH} e (?:meia|1/2)`, 'g'), '$1 1/2'],
  [new RegExp(String.raw`\b${INCH} e (?:meia|1/2)`, 'g'), '1 1/2'],
  [new RegExp(String.raw`\b${INCH} e 1/4`, 'g'), '1 1/4'],
  [new RegExp(String.raw`(\d) ?(${METRIC}) e mei[oa]\b`, 'g'), '$1,5 $2'],
  [new RegExp(String.raw`\b(metro|litro|quilo) e meio\b`, 'g'), '1,5 $1'],
  [new RegExp(String.raw`\bmeio (${METRIC})`, 'g'), '0,5 $1'],
  [new RegExp(String.raw`(\d) e mei[oa] ${INCH}`, 'g'), '$1 1/2'],
  [/(\d) e mei[oa]\b/g, '$1,5'],
  [new RegExp(String.raw`\bmeia\b(?![ -](?:${halfThings.replaceAll(' ', '|')}))`, 'g'), '1/2'],
  // `dois e quarenta e quatro` is a roof sheet's 2,44, and `um metro e vinte` is 1,20 m.
  [/(?<![\d,./])([1-9]) (?:metros?|m) e ([1-9]\d)\b/g, '$1,$2 m'],
  [/(?<![\d,./])([1-9]) e ([1-9]\d\d?)\b(?![,./])/g, '$1,$2'],
];

/** A folded text with the numbers that it says in words written in digits. */
export function withDigits(text: string): string {
  const digits = text
    .replace(SPOKEN, unlessAWord)
    .replace(/(\d+(?:,\d)?) ?mil\b(?: e (\d{3}))?/g, (_, thousands: string, rest = '0') =>
      String(Math.round(Number(thousands.replace(',', '.')) * 1000) + Number(rest)),
    );
  return idioms.reduce((result, [pattern, by]) => result.replace(pattern, by), digits);
}
