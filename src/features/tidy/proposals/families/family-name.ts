import { measureWords } from '../../vocabulary/options.ts';
import { wordsIn } from '../../vocabulary/word-lists.ts';
import type { Stretch } from './options.ts';

const GAP = '\uE000';
const ANNOUNCER = String.raw`(?<=[ ,(])(?:(?:${wordsIn(measureWords).join('|')}) |\p{L}+ ?= ?)`;

const repairs: readonly (readonly [RegExp, string])[] = [
  [
    new RegExp(
      String.raw`${GAP}["']*(?: de (?:espessura|largura|altura|comprimento|diâmetro)| \((?:\p{L} x )+\p{L}\))?`,
      'giu',
    ),
    GAP,
  ],
  [new RegExp(`(?:${ANNOUNCER}){0,6}${GAP}`, 'giu'), GAP],
  [new RegExp(`-?${GAP}(?:[ =/x-]*${GAP})*(?:/\\p{L}{1,2}[²³]?(?!\\p{L}))?`, 'gu'), ' '],
  [/\([ ,;=/x-]*\)/g, ''],
  [/\s+/g, ' '],
  [/\([ ,-]+/g, '('],
  [/[ ,-]+\)/g, ')'],
  [/ ?,(?: ?,)*(?!\d)/g, ','],
  [/,(?= \()/g, ''],
  [/^[ ,;=/-]+|[ ,;=/-]+$/g, ''],
];

/** A member's name without what varies, nor the words that announced it. */
export function familyName(title: string, varying: readonly Stretch[]): string {
  const gapped = varying.reduceRight(
    (text, { start, end }) => text.slice(0, start) + GAP + text.slice(end),
    title,
  );
  return repairs.reduce((text, [pattern, by]) => text.replace(pattern, by), gapped) || title;
}
