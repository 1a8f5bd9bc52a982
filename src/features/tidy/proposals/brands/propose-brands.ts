import { slugify } from '#lib/text.ts';
import { isShelfWord, type ShelvedProduct } from '../filing/find-shelf.ts';
import type { BrandGroup } from '../proposal.ts';
import { stemOf } from '../words.ts';
import { findMaker } from './find-maker.ts';
import { brandWordsOf, knownMakers, type Mention } from './known-makers.ts';
import { learnBrands } from './learn-brands.ts';

const grounds = {
  named: { isSure: true, reason: 'O nome traz este fabricante ou uma linha dele.' },
  ambiguous: { isSure: false, reason: 'É uma marca, mas nestes nomes pode ser só uma palavra.' },
  spare: {
    isSure: false,
    reason: 'São peças de reposição: podem só servir nesta marca, sem ser dela.',
  },
  learnt: {
    isSure: true,
    reason: 'Na sua lista, esta palavra aparece como marca em produtos de vários tipos.',
  },
  guessed: {
    isSure: false,
    reason: 'Na sua lista, esta palavra parece uma marca, mas pode ser um modelo.',
  },
};

interface Branded {
  productId: string;
  brand: string;
  ground: keyof typeof grounds;
}

const SHORTEST_SURE_BRAND = 4;
const SHARE_THAT_IS_A_HABIT = 0.2;

/** The known makers and the shop's own brands, all as the shop spells them. */
function makersOf(products: readonly ShelvedProduct[]): Map<string, Mention> {
  const used = new Set(products.flatMap(({ brand }) => brand ?? []));
  const own = new Map([...used].map((brand) => [brandWordsOf(brand).join(' '), brand]));
  const makers = new Map<string, Mention>();
  for (const [words, brand] of own) {
    const isAmbiguous = words.length < SHORTEST_SURE_BRAND || isShelfWord(stemOf(words));
    makers.set(words, { brand, department: null, isAmbiguous });
  }
  for (const [words, mention] of knownMakers) {
    makers.set(words, {
      ...mention,
      brand: own.get(brandWordsOf(mention.brand).join(' ')) ?? mention.brand,
    });
  }
  return makers;
}

/** A list that mostly uses a word as a maker uses it so on other goods too. */
function settleAmbiguous(found: readonly Branded[]): void {
  for (const same of Map.groupBy(found, ({ brand }) => brand).values()) {
    const ambiguous = same.filter(({ ground }) => ground === 'ambiguous');
    const named = same.filter(({ ground }) => ground === 'named');
    if (named.length > ambiguous.length * 2) for (const one of ambiguous) one.ground = 'named';
  }
}

export function proposeBrands(products: readonly ShelvedProduct[]): BrandGroup[] {
  const makers = makersOf(products);
  const branded = new Map<string, Branded>();
  const unbranded = products.filter(({ brand }) => brand === null);
  for (const { id, title, shelved } of unbranded) {
    const found = findMaker(title, shelved?.shelf.department, makers);
    if (found) branded.set(id, { productId: id, brand: found.brand, ground: found.evidence });
  }

  settleAmbiguous([...branded.values()]);

  const isInTheHabit = branded.size >= unbranded.length * SHARE_THAT_IS_A_HABIT;
  const learnt = learnBrands(
    unbranded.filter(({ id }) => !branded.has(id)),
    isInTheHabit,
  );
  for (const { brand, isSure, products: named } of learnt.filter(
    (one) => !makers.has(brandWordsOf(one.brand).join(' ')),
  )) {
    for (const { id } of named.filter((product) => !branded.has(product.id))) {
      branded.set(id, { productId: id, brand, ground: isSure ? 'learnt' : 'guessed' });
    }
  }

  const groups = Map.groupBy(
    branded.values(),
    ({ brand, ground }) => `brand:${ground}:${slugify(brand)}`,
  );
  return [...groups].flatMap(([key, members]) => {
    const [first] = members;
    if (!first) return [];
    const { brand, ground } = first;
    return {
      kind: 'brand',
      key,
      title: brand,
      brand,
      ...grounds[ground],
      members: members.map(({ productId }) => ({ productId })),
    };
  });
}
