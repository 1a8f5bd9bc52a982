import type { ChooseOpening } from '#features/catalog/server/load-listing.ts';
import { conditionFor } from '#features/catalog/server/product-queries.ts';
import { variedChoice } from '../varied-choice.ts';
import { typicalProducts } from './window-candidates.ts';

const OPENING_SIZE = 12;

/** From A to Z, a large category opens on a screenful of abraçadeiras. These go before them. */
export const chooseOpening: ChooseOpening = async (db, filter) => {
  const candidates = await typicalProducts(db, conditionFor(filter));
  return variedChoice(candidates, OPENING_SIZE).map(({ id }) => id);
};
