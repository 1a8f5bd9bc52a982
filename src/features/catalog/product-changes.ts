import type { Price } from '#features/pricing/decide-price.ts';
import type { Filing } from './category-tree.ts';
import type { UnitTermChanges } from './unit-terms.ts';

/**
 * What a form, a file or the demo says about one product. A field left out keeps its stored
 * value; null clears it.
 */
export interface ProductChanges extends UnitTermChanges {
  reference: string;
  /** The reference it has from now on. Hold its stock lock, and see that no other has it. */
  correctedReference?: string;
  name?: string;
  /** Left out, it stays unless `name` now says something else. */
  displayName?: string | null;
  description?: string | null;
  /** In any spelling (`UN`, `unid.`, `M2`); the catalogue stores its own. */
  unit?: string;
  /** A category, then optionally a subcategory, by name. Unknown ones are created. */
  categoryPath?: readonly string[];
  /** The same by id, which wins over `categoryPath`. */
  filing?: Filing;
  /** By the reference that files know it by. An unknown one is created, with that name. */
  family?: { reference: string; name: string };
  /** The same by id. */
  familyId?: string | null;
  /** Makes the family of `familyId`, as one of the shop's own that no file names. */
  newFamilyName?: string;
  brand?: string | null;
  /** Left out, it follows from the amounts given. With no cost it is always fixed. */
  pricing?: Price['pricing'];
  costCents?: number | null;
  /** A sale price makes the product fixed-price. A cost alone prices a new product by margin. */
  priceCents?: number | null;
  /** Units on hand, reserved ones included. Null stops tracking stock. */
  stockOnHand?: number | null;
  ncm?: string | null;
  barcode?: string | null;
  imageUrl?: string | null;
  morePhotos?: string[];
  isFeatured?: boolean;
  isActive?: boolean;
}
