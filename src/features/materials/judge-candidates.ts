import type { Asked } from './contracts.ts';
import type { Weighed } from './weigh-candidate.ts';

export const doubts = {
  notFound: 'Não encontramos este item.',
  unavailable: 'Este item está indisponível no momento.',
  inexact: 'Não encontramos exatamente este item. Veja se este serve.',
  bestUnavailable: 'O item mais parecido está indisponível. Veja se este serve.',
  several: 'Há mais de uma opção. Escolha a sua.',
  soldBothWays: 'É vendido de mais de um jeito. Escolha a sua opção e confira a quantidade.',
  withdrawn: 'A mensagem parece cancelar ou mudar este item. Confira.',
  vague: 'A quantidade não está clara na mensagem. Confira.',
} as const;

const LONGEST_BAR_METRES = 12;

const isAnswer = ({ isNamed, isAnotherKind }: Weighed): boolean => isNamed && !isAnotherKind;

/** Lower is better, and each counts only where those before it tie. */
function meritsOf(each: Weighed): number[] {
  const { product, converted } = each;
  if (!each.isNamed) return [2, -product.relevance, +!each.fits];
  return [
    +each.isAnotherKind,
    +!each.fits,
    each.guesses,
    each.words.size + each.sizes.size,
    +!each.canBeBought,
    +(converted.doubt !== null),
    each.synonymCount,
    each.minorCount,
    +(product.stock !== null && product.stock < converted.quantity),
    // Loose before packed, and one sack of 50 before ten of 5.
    each.packaging.loose ? 0 : converted.quantity,
  ];
}

/** The plainest answer first. Equals stay as search put them, which is by what the shop sells most. */
export function ranked(candidates: readonly Weighed[]): Weighed[] {
  return candidates.toSorted((first, second) => {
    const [ours, theirs] = [meritsOf(first), meritsOf(second)];
    return ours.map((merit, at) => merit - (theirs[at] ?? 0)).find(Boolean) ?? 0;
  });
}

/** As good an answer, and another thing: not the same in another brand, nor with something added. */
function isRival(first: Weighed, other: Weighed): boolean {
  if (!isAnswer(other) || other.guesses > first.guesses) return false;
  // The thing itself may be sold in a way that the line's quantity does not fit.
  if (first.fits && !other.fits) return other.words.size < first.words.size;
  if (first.isUnmarked && other.words.size + other.sizes.size > first.words.size + first.sizes.size)
    return true;
  // A botina does for a `bota`, but not while the shop has a bota of another sort.
  if (other.synonymCount < first.synonymCount && !other.words.isSubsetOf(first.words)) return true;
  return !first.words.isSubsetOf(other.words) || !first.sizes.isSubsetOf(other.sizes);
}

/** `2 areia` may be two sacks or two cubic metres, but `2 canos` are two bars. */
function isSoldBothWays(first: Weighed, all: readonly Weighed[], asked: Asked | null): boolean {
  const length = first.packaging.holds.get('m') ?? Infinity;
  if (asked?.unit !== null || length <= LONGEST_BAR_METRES) return false;
  return all.some((other) => isAnswer(other) && other.packaging.loose !== first.packaging.loose);
}

/** Why the first that can be bought should not be taken unseen. Takes them ranked. */
export function doubtAbout(all: readonly Weighed[], asked: Asked | null): string | null {
  const [best] = all;
  const first = all.find(({ canBeBought }) => canBeBought);
  if (!best) return doubts.notFound;
  if (!first) return doubts.unavailable;
  if (first !== best && isAnswer(best)) return doubts.bestUnavailable;
  if (!isAnswer(first)) return doubts.inexact;
  if (all.some((other) => isRival(first, other))) return doubts.several;
  if (isSoldBothWays(first, all, asked)) return doubts.soldBothWays;
  return first.needsALook ? doubts.inexact : null;
}
