import { productIllustration } from '#features/catalog/illustrations.ts';

export interface Candidate {
  id: string;
  name: string;
  familyId: string | null;
  categoryName: string | null;
  imageUrl: string | null;
}

interface Looked extends Candidate {
  picture: string;
}

/** A box or a department's drawing says nothing of the product. */
const hasOwnPicture = ({ picture }: Looked): boolean =>
  !/^\/ilustracoes\/(produto|categoria-)/.test(picture);

/**
 * Takes from candidates, best first, so that a shelf does not repeat itself: never two of a family,
 * and a picture or a category again only when nothing else is left.
 */
export function variedChoice(candidates: readonly Candidate[], size: number): Candidate[] {
  const looked = candidates.map((each) => ({
    ...each,
    picture: each.imageUrl ?? productIllustration(each.name, each.categoryName),
  }));
  const chosen: Looked[] = [];
  const isNew = (candidate: Looked, field: keyof Looked): boolean =>
    candidate[field] === null || chosen.every((each) => each[field] !== candidate[field]);

  const standards: ((candidate: Looked) => boolean)[] = [
    (each) => hasOwnPicture(each) && isNew(each, 'picture') && isNew(each, 'categoryName'),
    (each) => hasOwnPicture(each) && isNew(each, 'picture'),
    (each) => isNew(each, 'picture'),
    () => true,
  ];
  for (const isFit of standards) {
    for (const each of looked) {
      if (chosen.length === size) return chosen;
      if (isNew(each, 'id') && isNew(each, 'familyId') && isFit(each)) chosen.push(each);
    }
  }
  return chosen;
}
