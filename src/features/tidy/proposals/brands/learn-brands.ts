import { shades } from '#features/search/vocabulary/colours.ts';
import { loanWords } from '../../vocabulary/makers.ts';
import { paintShades, paintTraits, sizeWords } from '../../vocabulary/options.ts';
import { foldedSet } from '../../vocabulary/word-lists.ts';
import { isShelfWord } from '../filing/find-shelf.ts';
import { spellWord } from '../names/spell-word.ts';
import type { ReadProduct } from '../read-product.ts';

export interface LearntBrand {
  brand: string;
  isSure: boolean;
  products: ReadProduct[];
}

const FEWEST_PRODUCTS = 3;
const SHORTEST_WORD = 4;
/** A word on one kind of goods is as likely a model or a shade. */
const FEWEST_KINDS = { toPropose: 2, toBeSure: 3, ifPortuguese: 6 };
const LEAST_SHARE_AT_THE_END = 0.7;

const plainWords = new Set([
  ...foldedSet(`${loanWords} ${sizeWords} ${paintShades} ${paintTraits}`),
  ...shades.flatMap(({ spellings }) => spellings),
]);
/** Letters and endings that Portuguese words lack and makers like. */
const COINED =
  /[kwy]|[bcdfgnptvx]$|(bras|bel|sul|cor|color|lar|fer|mil|mar|tel)$(?<!ular|olar|ilar|alar)|([bcdfglmnptz])\2/;
const ADJECTIVE =
  /([ai]d[oa]|ic[oa]|iv[oa]|os[oa]|ari[oa]|eir[oa]|inh[oa]|nte|vel|[aei]l|[ao]r|ao|ura|ento|agem|ade)s?$/;

function couldBeBrand({ written, text }: ReadProduct['words'][number]): boolean {
  return (
    written.length >= SHORTEST_WORD &&
    /[aeiouy]/.test(written) &&
    !plainWords.has(written) &&
    !isShelfWord(text)
  );
}

/** Alone in square brackets, or the last word and not governed by the one before. */
function standsApart({ name, title, words }: ReadProduct, word: string): boolean {
  if (new RegExp(String.raw`\[ *${word} *\]`, 'i').test(name)) return true;
  const last = words.at(-1);
  return (
    last?.written === word &&
    last.role === 'trait' &&
    !/ (de|d[ao]|em|e|ou|tipo|cor) \S+$|\.$/i.test(title)
  );
}

/** `Tools` is `Sigma Tools` when the same word always comes before it. */
function withFirstName(brand: string, products: readonly ReadProduct[]): string {
  const before = new RegExp(String.raw` (\p{Lu}\p{L}+) ${brand}`, 'u');
  const [firstName, ...others] = new Set(products.map(({ title }) => before.exec(title)?.[1]));
  return firstName && others.length === 0 ? `${firstName} ${brand}` : brand;
}

/**
 * Words that this list uses as it would a brand: apart, at the end of the names of different goods.
 * A word that looks Portuguese counts only in a list that is in the habit of naming makers.
 */
export function learnBrands(
  unbranded: readonly ReadProduct[],
  isInTheHabit: boolean,
): LearntBrand[] {
  const uses = unbranded.flatMap((product) =>
    [
      ...new Set(
        product.words
          .slice(1)
          .filter(couldBeBrand)
          .map(({ written }) => written),
      ),
    ].map((word) => ({ word, product })),
  );
  const firstWords = new Set(unbranded.map(({ words }) => words[0]?.written));

  return [...Map.groupBy(uses, ({ word }) => word)].flatMap(([word, found]) => {
    const isCoined = COINED.test(word);
    const brand = spellWord(word);
    if (found.length < FEWEST_PRODUCTS || firstWords.has(word) || brand === brand.toUpperCase())
      return [];
    if (!isCoined && (!isInTheHabit || ADJECTIVE.test(word) || brand.toLowerCase() !== word))
      return [];

    const products = found.map(({ product }) => product);
    const apart = products.filter((product) => standsApart(product, word));
    const kinds = new Set(apart.map(({ words }) => words[0]?.text)).size;
    if (apart.length < products.length * LEAST_SHARE_AT_THE_END) return [];
    if (kinds < (isCoined ? FEWEST_KINDS.toPropose : FEWEST_KINDS.toBeSure)) return [];
    const isSure = kinds >= (isCoined ? FEWEST_KINDS.toBeSure : FEWEST_KINDS.ifPortuguese);
    return [{ brand: withFirstName(brand, products), isSure, products }];
  });
}
