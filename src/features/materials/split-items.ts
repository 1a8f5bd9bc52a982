import { fold } from '#lib/text.ts';
import { isTraitWord } from './kinds/word-classes.ts';
import { lots, spokenAmounts } from './list-words.ts';
import { quantityFirst, quantityLast, withoutSmallTalk } from './read-quantity.ts';

const SEPARATOR = /(, | e | mais | ?\+ | [/|] ?|(?<=\p{L}{3})\/ ?(?=\d+ ?\p{L}))/iu;
/** `5 de 20`, after `10 joelhos de 25`. */
const ANOTHER_SIZE = /^\S+ de \d\S*$/;

/** A quantity and then a thing, where `2 teclas` and `32 soldável` only say more of another. */
export function startsAnItem(text: string): boolean {
  const { search = '', packageWord = null } = quantityFirst(withoutSmallTalk(text)) ?? {};
  const thing = /(?<![\d\p{L}])\p{L}{2,}/u.exec(search)?.[0];
  return thing ? !isTraitWord(thing) : packageWord !== null && search !== '';
}

function isAnotherItem(before: string, separator: string, text: string): boolean {
  const lastWord = fold(before).split(' ').at(-1) ?? '';
  const goesOnCounting = separator === ' e ' && (spokenAmounts.has(lastWord) || lots.has(lastWord));
  const sharesAPlate = /interruptor/i.test(before) && /^(?:1|uma) tomada$/i.test(text);
  if (goesOnCounting || sharesAPlate || !quantityFirst(before)?.search) return false;
  return startsAnItem(text) || ANOTHER_SIZE.test(text);
}

/** `10 sc cimento / 2 m de areia e 5 joelhos`, or `cal 2 sacos, cimento 3 sacos`. */
export function splitItems(request: string): string[] {
  if (!quantityFirst(request)) {
    const parts = request.split(/, | [/|] /);
    return parts.every((part) => quantityLast(part)?.search) ? parts : [request];
  }
  const [first = '', ...rest] = request.split(SEPARATOR);
  const items = [first];
  for (let at = 0; at < rest.length; at += 2) {
    const [separator = '', text = ''] = rest.slice(at, at + 2);
    const before = items.pop() ?? '';
    // `e 2 metros e meio de areia` shows that it is an item only further on.
    const ahead = /^e$/i.test(rest[at + 2]?.trim() ?? '') && !quantityFirst(text)?.search;
    const next = ahead ? rest.slice(at + 1, at + 4).join('') : text;
    if (isAnotherItem(before, separator, next)) items.push(before, text);
    else items.push(before + separator + text);
  }
  return items.map(withoutSmallTalk);
}
