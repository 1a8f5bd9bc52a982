import { analyse } from '#features/search/analysis/analyse.ts';
import { answersTo } from './kinds/answers.ts';
import type { ListLine } from './read-list.ts';
import type { Weighed } from './weigh-candidate.ts';

/** One way to read a line, and what it finds. */
export interface Attempt {
  line: ListLine;
  candidates: Weighed[];
}

export const findsIt = ({ candidates }: Attempt): boolean => candidates.some((c) => c.isNamed);

/** The shop sells the package itself: a `Caixa de luz`, but not a `Caixa para parafusos`. */
function sellsThePackage({ candidates }: Attempt, hasOtherAnswer: boolean): boolean {
  return candidates.some(({ product, isNamed, isAnotherKind }) => {
    const [packageWord, ...rest] = product.words;
    const [head, second] = analyse(product.name);
    if (!isNamed || !packageWord || !head || !answersTo(packageWord, head)) return false;
    const goesOn = second?.role === 'trait' && rest.some((each) => answersTo(each, second));
    return !hasOtherAnswer || (goesOn && !isAnotherKind);
  });
}

/** Ten metres of sand or of floor is a quantity. A ten-metre tape is not two of five. */
function isSoldLoose({ candidates }: Attempt): boolean {
  return candidates.some(
    ({ isNamed, fits, packaging }) =>
      isNamed && fits && (packaging.loose ?? packaging.holds.has('m²')),
  );
}

export function pickReading(plain: Attempt, asThing?: Attempt, asLoose?: Attempt): Attempt {
  if (asThing && sellsThePackage(asThing, findsIt(plain))) return asThing;
  if (asLoose && isSoldLoose(asLoose)) {
    // Only what is sold loose answers to a size that was turned into a quantity.
    const isLoose = ({ packaging }: Weighed) => packaging.loose ?? packaging.holds.has('m²');
    return { ...asLoose, candidates: asLoose.candidates.filter(isLoose) };
  }
  return plain.candidates.length === 0 && asThing ? asThing : plain;
}
