import { missingLinks } from '../../vocabulary/casing.ts';
import { entriesIn } from '../../vocabulary/word-lists.ts';
import { capitalised, folded } from '../words.ts';
import { endingAfter } from './agreement.ts';
import { dropMarks } from './drop-marks.ts';
import { openAbbreviation } from './open-abbreviation.ts';
import { openShorthand, punctuate } from './punctuation.ts';
import {
  spellAsTyped,
  spellNumberInPlace,
  spellWordInPlace,
  type Place,
} from './spell-in-place.ts';
import { symbolOf } from './spell-number.ts';

interface Abbreviation {
  /** In capitals, with a full stop. */
  written: string;
  /** Null: it is not sure, and stays short. */
  opened: string | null;
}

export interface ReadableName {
  text: string;
  abbreviations: Abbreviation[];
  hadMarks: boolean;
  hadStaffNote: boolean;
  /** Somebody chose its capitals, and they are kept. */
  wasTypedWithCare: boolean;
}

/** The owner's words, by folded short form without its full stop. */
export type Spellings = ReadonlyMap<string, string>;

/** A word with its full stop, or anything with a digit in it. */
const PIECE = /((?:[\p{L}²³]*\d(?:[.,](?=\d))?)+[\p{L}²³]*)|(d'Água|\p{L}+)(\.?)/gu;

const links = new Map(
  entriesIn(missingLinks).flatMap(([head = '', link = '', ...next]) =>
    next.map((word) => [folded(`${head} ${word}`), link] as const),
  ),
);

function isTypedWithCare(name: string): boolean {
  const words = name.match(/(?<![\d\p{L}])\p{L}{3,}/gu) ?? [];
  const inCapitals = words.filter((word) => word === word.toUpperCase());
  return /\p{Lu}\p{Ll}/u.test(name) && inCapitals.length <= words.length / 2;
}

/** Undefined for a word that is not short for anything. */
function abbreviationAt(
  word: string,
  stop: string,
  { left, right, before }: Place,
): Abbreviation | undefined {
  if (/\d *$/.test(left) && symbolOf(word)) return undefined;
  const isBeforeNumber = /^(-\d| +com +\d)/i.test(right);
  const sure = openAbbreviation(folded(word) + stop, { before, isBeforeNumber });
  const written = `${word.toUpperCase()}.`;
  if (sure === undefined) return stop && word.length > 1 ? { written, opened: null } : undefined;
  const plural = sure === 'unidade' && /(\d\d|[2-9]) *$/.test(left) ? 's' : '';
  return { written, opened: capitalised(sure.replace('~', endingAfter(before))) + plural };
}

/** The `de` of `Registro de Pressão`. */
function linkBefore(word: string, { left, before }: Place): string {
  const isSecond = before.length === 1 && /^[\p{L}. ]*$/u.test(left);
  const link = isSecond ? links.get(`${before[0]} ${folded(word)}`) : undefined;
  return link ? `${link} ` : '';
}

/** How many characters a word sees on either side. */
const SIGHT = 20;

/** `REG. PRES. 3/4 S/ACAB. [ FABRIMAR ]` is `Registro de Pressão 3/4 sem Acabamento Fabrimar`. */
export function readableName(name: string, spellings: Spellings = new Map()): ReadableName {
  const { text: unmarked, ...marks } = dropMarks(name);
  const wasTypedWithCare = isTypedWithCare(unmarked);
  const source = openShorthand(unmarked);
  const abbreviations: Abbreviation[] = [];
  const before: string[] = [];

  function rewriteWord(word: string, stop: string, place: Place): string {
    const abbreviation = abbreviationAt(word, stop, place);
    const gap = stop && /^[\p{L}\d]/u.test(place.right) ? ' ' : '';
    const spelt = wasTypedWithCare ? spellAsTyped(word) : spellWordInPlace(word, place);
    if (!abbreviation)
      return /\d *$/.test(place.left) && word.length > 1 ? spelt + gap : spelt + stop;
    abbreviations.push(abbreviation);
    const short = wasTypedWithCare || word.length < 3 ? spelt : capitalised(word.toLowerCase());
    return (spellings.get(folded(word)) ?? abbreviation.opened ?? short + stop) + gap;
  }

  const text = source.replace(
    PIECE,
    (piece: string, number: string | undefined, word: string, stop: string, at: number) => {
      const end = at + piece.length;
      const place = {
        left: source.slice(Math.max(0, at - SIGHT), at),
        right: source.slice(end, end + SIGHT),
        before,
      };
      if (number !== undefined)
        return wasTypedWithCare ? number : spellNumberInPlace(number, place);
      const rewritten = word.startsWith("d'") ? word : rewriteWord(word, stop, place);
      const link = wasTypedWithCare ? '' : linkBefore(rewritten, place);
      before.push(folded(rewritten));
      return link + rewritten;
    },
  );

  return { text: punctuate(text) || name, abbreviations, wasTypedWithCare, ...marks };
}
