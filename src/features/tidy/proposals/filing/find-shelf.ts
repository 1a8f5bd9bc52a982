import { analyse } from '#features/search/analysis/analyse.ts';
import { bundleWords } from '#features/search/vocabulary/grammar.ts';
import { departments, taxCodes } from '../../vocabulary/departments.ts';
import { carMakes } from '../../vocabulary/shelves/paint.ts';
import { wordsIn } from '../../vocabulary/word-lists.ts';
import { knownMakers } from '../brands/known-makers.ts';
import type { ReadProduct } from '../read-product.ts';

export interface Shelf {
  department: string;
  subcategory: string | null;
}

export interface Shelved {
  shelf: Shelf;
  by: 'name' | 'ncm' | 'maker' | 'guess';
}

export interface ShelvedProduct extends ReadProduct {
  shelved: Shelved | undefined;
}

interface Phrase {
  shelf: Shelf;
  /** For each word after the first, the stems that may stand for it. */
  others: string[][];
  isGuess: boolean;
}

function stemsOf(choices: string): string[] {
  return choices.split('/').flatMap((word) => analyse(word)[0]?.text ?? []);
}

const phrases = Object.entries(departments).flatMap(([department, shelves]) =>
  Object.entries(shelves).flatMap(([subcategory, list]) => {
    const shelf = { department, subcategory };
    return list.split(',').flatMap((phrase) => {
      const [heads = [], ...others] = wordsIn(phrase)
        .map(stemsOf)
        .filter((stems) => stems.length > 0);
      return heads.map((head) => ({ head, shelf, others, isGuess: phrase.includes('?') }));
    });
  }),
);
const phrasesByHead = Map.groupBy(
  phrases.toSorted((first, second) => second.others.length - first.others.length),
  ({ head }) => head,
);
const shelfWords = new Set(phrases.flatMap(({ head, others }) => [head, ...others.flat()]));

const shelfByTaxCode = new Map(
  Object.entries(taxCodes).flatMap(([path, codes]) => {
    const [department = '', subcategory = null] = path.split(' › ');
    return wordsIn(codes).map((code) => [code, { department, subcategory }] as const);
  }),
);

/** A stem that names goods or describes them. */
export function isShelfWord(stem: string): boolean {
  return shelfWords.has(stem);
}

function shelfOfTaxCode(ncm: string | null): Shelf | undefined {
  return [6, 5, 4].map((digits) => shelfByTaxCode.get(ncm?.slice(0, digits) ?? '')).find(Boolean);
}

function phraseAt({ words, isLiquid }: ReadProduct, at: number): Phrase | undefined {
  const stems = words
    .filter(({ role }, index) => index !== at && role !== 'absent')
    .map(({ text }) => text)
    .concat(isLiquid ? 'litro' : []);
  return phrasesByHead
    .get(words[at]?.text ?? '')
    ?.find(({ others }) => others.every((choices) => choices.some((stem) => stems.includes(stem))));
}

/** `Kit`, `Mini` or a maker only puts off the thing's own word. */
function isPreamble({ written }: ReadProduct['words'][number]): boolean {
  return (
    bundleWords.has(written) || knownMakers.has(written) || /^(mini|super|micro)$/.test(written)
  );
}

function byName(product: ReadProduct): Shelved | undefined {
  const { words, title } = product;
  const thing = Math.max(
    0,
    words.findIndex((word) => !isPreamble(word)),
  );
  const phrase = phraseAt(product, thing) ?? phraseAt(product, 0);
  if (phrase) return { shelf: phrase.shelf, by: phrase.isGuess ? 'guess' : 'name' };

  // An `Operador de Betoneira` is no betoneira.
  if (/^\S+ (de|para|com|em) /i.test(title)) return undefined;
  const later = words[thing + 1]?.role === 'trait' ? phraseAt(product, thing + 1) : undefined;
  return later && { shelf: later.shelf, by: 'guess' };
}

const carWords = new Set(stemsOf(`${carMakes}/duco`));

/** A car's colour has any name, and a tinting base is known by its code, as in `XB123 Azul`. */
function paintShelfOf({ words, title }: ReadProduct): string | null {
  if (words.some(({ text }) => carWords.has(text))) return 'Automotiva';
  return /^[A-Z]{2}\d{3} .*\d ?(ml|L|gr?)\b/.test(title) ? 'Corantes e Aditivos' : null;
}

/** Makers of paint make little else; the others' ranges cross departments. */
function byMaker(product: ReadProduct): Shelved | undefined {
  const makers = product.words.flatMap(({ written }) => knownMakers.get(written) ?? []);
  const isPaint = makers.some(
    ({ department, isAmbiguous }) => department === 'Pintura' && !isAmbiguous,
  );
  if (!isPaint) return undefined;
  return { shelf: { department: 'Pintura', subcategory: paintShelfOf(product) }, by: 'maker' };
}

/** A clear name outweighs the NCM, which shops often copy from another product. */
export function findShelf(product: ReadProduct): Shelved | undefined {
  const named = byName(product);
  if (named?.by === 'name') return named;
  const taxed = shelfOfTaxCode(product.ncm);
  const other: Shelved | undefined = taxed ? { shelf: taxed, by: 'ncm' } : byMaker(product);
  if (!named || !other) return named ?? other;
  return named.shelf.department === other.shelf.department
    ? { shelf: named.shelf, by: other.by }
    : other;
}
