import { likenessWords, madeBy3M, spareParts } from '../../vocabulary/makers.ts';
import { foldedSet } from '../../vocabulary/word-lists.ts';
import { isShelfWord } from '../filing/find-shelf.ts';
import { stemOf } from '../words.ts';
import { brandWordsOf, type Mention } from './known-makers.ts';

type Evidence = 'named' | 'ambiguous' | 'spare';

export interface FoundMaker {
  brand: string;
  evidence: Evidence;
}

const MOST_WORDS = 3;
const likeness = foldedSet(likenessWords);
const spares = foldedSet(spareParts);
/** `Cor Coral`, `Cabo de 3m`: the word before shows that no maker is meant. */
const BEFORE_A_PLAIN_WORD = /^(cor|de|da|do|em|com|x|rosa|vermelho|laranja|azul|verde|amarelo)$/;
const goodsOf3M = foldedSet(madeBy3M);

/** Of the goods that we know, the others are measured in metres. */
export function mayBeBy3M(firstWord: string): boolean {
  return goodsOf3M.has(firstWord) || !isShelfWord(stemOf(firstWord));
}

function mentionsIn(
  words: readonly string[],
  makers: ReadonlyMap<string, Mention>,
): { mention: Mention; at: number }[] {
  const found = [];
  for (let at = 0; at < words.length; at++) {
    for (let length = Math.min(MOST_WORDS, words.length - at); length > 0; length--) {
      const mention = makers.get(words.slice(at, at + length).join(' '));
      if (!mention) continue;
      found.push({ mention, at });
      at += length - 1;
      break;
    }
  }
  return found;
}

function isMeant({ brand, isAmbiguous }: Mention, at: number, words: readonly string[]): boolean {
  const previous = words[at - 1] ?? '';
  if (likeness.has(previous) || previous === 'ou' || words[at + 1] === 'ou') return false;
  if (words[at] === '3m')
    return previous !== 'x' && words[at + 1] !== 'x' && mayBeBy3M(words[0] ?? '');
  // In a chave Philips it is the shape of the tip.
  if (brand === 'Philips' && /^(chave|parafuso|bits?|ponteira|jogo|kit)$/.test(words[0] ?? ''))
    return false;
  return !isAmbiguous || !BEFORE_A_PLAIN_WORD.test(previous);
}

/** The one maker that a name says. `Deca/Docol` is either, and so neither. */
export function findMaker(
  title: string,
  department: string | undefined,
  makers: ReadonlyMap<string, Mention>,
): FoundMaker | undefined {
  const words = brandWordsOf(
    title.replace(/(?<=\d)[.,](?=\d)/g, '').replace(/(?<=\p{L})\/(?=\p{L})/gu, ' ou '),
  );
  const mentions = mentionsIn(words, makers)
    .filter(({ mention, at }) => isMeant(mention, at, words))
    .map(({ mention }) => mention);
  const sure = mentions.filter(
    (mention) => !mention.isAmbiguous || mention.department === department,
  );
  const brands = new Set((sure.length > 0 ? sure : mentions).map(({ brand }) => brand));
  const [brand] = brands;
  if (brand === undefined || brands.size > 1) return undefined;
  if (sure.length === 0) return { brand, evidence: 'ambiguous' };
  const isSpare = spares.has(words[0] ?? '') && !words.includes('original');
  return { brand, evidence: isSpare ? 'spare' : 'named' };
}
