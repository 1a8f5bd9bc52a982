import { cartProductOf } from '#features/cart/cart-product.ts';
import { availabilityOf } from '#features/catalog/availability.ts';
import type { Candidate } from '#features/search/contracts.ts';
import { analyse } from '#features/search/analysis/analyse.ts';
import { longFormsOf } from '#features/search/query/thesaurus.ts';
import type { MatchedLine, Option } from './contracts.ts';
import { convertQuantity, inUnitOf } from './convert-quantity.ts';
import type { Asked, ListLine } from './read-list.ts';

const MOST_OPTIONS = 5;

function wordsOf({ name, brand }: Candidate): Set<string> {
  const texts = (text: string) => new Set(analyse(text).map((token) => token.text));
  return texts(name).difference(texts(brand ?? ''));
}

/** As good an answer, and another thing: not the same in another brand, nor with something added. */
function isRival(first: Candidate, other: Candidate): boolean {
  return other.relevance >= first.relevance && !wordsOf(first).isSubsetOf(wordsOf(other));
}

/** In `2 caixas de luz` the caixa is the thing, and no unit. */
function askedOf({ asked, packageWord }: ListLine, { name }: Candidate): Asked | null {
  const thingIn = (text: string): string[] =>
    analyse(text)
      .slice(0, 1)
      .flatMap((token) => [token.text, ...longFormsOf(token.text)]);
  const isTheThing = thingIn(packageWord ?? '').some((word) => thingIn(name).includes(word));
  return asked && isTheThing ? { ...asked, unit: null } : asked;
}

function optionOf(line: ListLine, candidate: Candidate): Option[] {
  const { stock, unitPriceCents, ...product } = cartProductOf(candidate);
  if (unitPriceCents === null) return [];
  const converted = convertQuantity(askedOf(line, candidate), candidate);
  return [{ product: { ...product, unitPriceCents }, stock, ...converted }];
}

const canBeBought = (candidate: Candidate): boolean => availabilityOf(candidate) === 'available';

export function chooseOptions(line: ListLine, candidates: readonly Candidate[]): MatchedLine {
  const fits = (candidate: Candidate): boolean => {
    const asked = askedOf(line, candidate);
    return asked === null || inUnitOf(asked, candidate) !== null;
  };
  // Among equals, the one sold the way it was asked for: sand by the metre, not by the sack.
  const ranked = candidates.toSorted(
    (first, second) => second.relevance - first.relevance || +fits(second) - +fits(first),
  );
  const buyable = ranked.filter(canBeBought);
  const [best] = ranked;
  const [first] = buyable;

  function doubtAbout(): string | null {
    if (!best) return 'Não encontramos este item.';
    if (!first) return 'Este item está indisponível no momento.';
    if (!first.isCertain) return 'Não encontramos exatamente este item. Veja se este serve.';
    if (isRival(first, best)) return 'O item mais parecido está indisponível. Veja se este serve.';
    const hasRival = buyable.some((other) => fits(other) >= fits(first) && isRival(first, other));
    return hasRival ? 'Há mais de uma opção. Escolha a sua.' : null;
  }

  return {
    written: line.written,
    search: line.search,
    options: buyable.slice(0, MOST_OPTIONS).flatMap((candidate) => optionOf(line, candidate)),
    doubt: doubtAbout(),
  };
}
