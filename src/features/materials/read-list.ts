import { formatQuantity } from '#lib/quantity.ts';
import { fold } from '#lib/text.ts';
import { isMeasured, unitLabel } from '#lib/units.ts';
import { amendsTheLast, disowns, hasVagueQuantity } from './afterthoughts.ts';
import {
  hasSecondThoughts,
  requestIn,
  withoutBullet,
  withoutChatHeader,
  withoutRemarks,
} from './chat.ts';
import { MOST_LINES, type Asked } from './contracts.ts';
import { impliedBy, isHeading } from './headings.ts';
import { quantityFirst, quantityLast, withoutSmallTalk, type Reading } from './read-quantity.ts';
import { splitItems, startsAnItem } from './split-items.ts';

export interface ListLine extends Reading {
  written: string;
  /** The same with what it takes from its heading or from the item before it. */
  alone: string;
  /** The message seems to take it back or to change it. */
  isWithdrawn: boolean;
  /** Its quantity can be read in more than one way. */
  isVague: boolean;
}

const MOST_LINE_CHARACTERS = 300;
const NUMBERED = /^(\d+) ?[-–] ?(?=\S)/;

function readItem(text: string): Reading {
  const first = quantityFirst(text);
  // In `1 - 10 sc cimento` and `1 - joelho 25 - 6un` the first number only counts the lines.
  const numbered = NUMBERED.test(text) ? text.replace(NUMBERED, '') : '';
  const inner = numbered ? (quantityFirst(numbered) ?? quantityLast(numbered)) : null;
  if (inner?.search) return inner;
  if (first?.search) return first;
  // `2 baldes`: the only word is the thing.
  if (first?.asked && first.packageWord) {
    return { asked: { ...first.asked, unit: null }, search: first.packageWord, packageWord: null };
  }
  return quantityLast(text) ?? { asked: null, search: text, packageWord: null };
}

/** `3 de areia` after `4 metros de brita`, and `5 de 20` after `10 joelhos de 25`. */
function spelledOut(item: string, before: ListLine | undefined, sharesItsLine: boolean): string {
  const [, amount = '', rest = ''] = /^(\S+) de (.+)/i.exec(item) ?? [];
  if (!before?.asked || quantityFirst(`${amount} ?`)?.asked?.unit !== null) return item;
  const { unit } = before.asked;
  const label = unit === null ? '' : `${unitLabel(unit)} `;
  const resized = before.search.replace(/\d\S*(?=\D*$)/, () => rest);
  if (/^\d\S*$/.test(rest) && resized !== before.search) return `${amount} ${label}${resized}`;
  return sharesItsLine || isMeasured(unit ?? '') ? `${amount} ${label}de ${rest}` : item;
}

function lineOf(written: string, item: string, heading: string): Omit<ListLine, 'isWithdrawn'> {
  const reading = readItem(item.replace(/^(\S+)\t/, '$1 '));
  const search = withoutRemarks(reading.search);
  const implied = impliedBy(heading, search);
  return {
    ...reading,
    written,
    isVague: hasVagueQuantity(item),
    alone: implied ? `${heading}: ${item}` : item,
    // Only what is worn comes in pairs.
    search:
      reading.asked?.unit === 'PAR'
        ? search.replace(/^luvas?(?= [pmg]$|$)/i, '$& de proteção')
        : `${search} ${implied}`.trim(),
  };
}

/** A line that gave no quantity, written out with this one. */
export function withQuantity(line: ListLine, asked: Asked): ListLine {
  const unit = asked.unit === null ? [] : unitLabel(asked.unit);
  const written = [formatQuantity(asked.amount), unit, line.written].flat().join(' ');
  return { ...line, asked, written, alone: line.alone.replace(line.written, () => written) };
}

/** Without the numbers of `1 - cal`, `2 - areia`, `3 - brita`, which are no quantities. */
function messageLines(text: string): string[] {
  const lines = text.split(/[\r\n;]+/).map((raw) => {
    const spaced = raw.slice(0, 10 * MOST_LINE_CHARACTERS).replace(/[^\S\t]+/g, ' ');
    return withoutChatHeader(spaced.trim()).toWellFormed();
  });
  const numbers = lines.flatMap((line) => NUMBERED.exec(line)?.[1] ?? []);
  const isNumbered = numbers.length > 1 && numbers.every((number, at) => +number === at + 1);
  return isNumbered ? lines.map((line) => line.replace(NUMBERED, '')) : lines;
}

/** `cancela a cal` is about the cal asked for further up. */
function withdraw(lines: readonly ListLine[], remark: string): void {
  const mentioned = fold(remark);
  const named = lines.filter(({ search }) =>
    mentioned.includes(fold(search.split(' ', 1).join('')).replace(/s$/, '')),
  );
  for (const line of named.length > 0 ? named : lines.slice(-1)) line.isWithdrawn = true;
}

/** The items that a pasted message asks for, and the lines of it that ask for nothing. */
export function readList(text: string): { lines: ListLine[]; skipped: string[] } {
  const lines: ListLine[] = [];
  const skipped: string[] = [];
  let heading = '';
  for (const line of messageLines(text)) {
    const written = withoutBullet(line);
    const [, title = '', rest = ''] = /^([^:]+):?[*_ ]*(.*)/.exec(written) ?? [];
    const hasHeading = isHeading(title);
    if (hasHeading || /^\D*:[*_]*$/.test(written)) heading = title.replace(/[*_]/g, '');

    // `bota` is a boot, or an order to add something.
    const said = withoutSmallTalk(requestIn(hasHeading ? rest : written));
    const ordered = withoutSmallTalk(said.replace(/^bot[ae] /i, ''));
    const request = startsAnItem(ordered) ? ordered : said;
    if (!request && written) skipped.push(written);
    if (!request) continue;

    const takesBack = hasSecondThoughts(line);
    if (takesBack && !quantityFirst(request)) withdraw(lines.slice(-MOST_LINES), request);
    if (!hasHeading && amendsTheLast(request)) withdraw(lines.slice(-1), request);
    const isWithdrawn = takesBack || disowns(heading);
    for (const [at, part] of splitItems(request).entries()) {
      const item = part.slice(0, MOST_LINE_CHARACTERS).toWellFormed();
      lines.push({ ...lineOf(item, spelledOut(item, lines.at(-1), at > 0), heading), isWithdrawn });
    }
  }
  return { lines, skipped };
}
