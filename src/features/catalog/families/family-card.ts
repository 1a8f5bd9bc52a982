import { firstEndAmong, type RunningOffer } from '#features/pricing/offer.ts';
import { availabilityOf } from '../availability.ts';
import type { ProductSort, ProductSummary } from '../contracts.ts';
import type { FilterTraits } from '../traits/traits-of.ts';

/** What a card says of the products of one family that its list holds. */
export interface FamilySummary {
  name: string;
  optionCount: number;
  /** Null: none is for sale. `exactly`: all cost the same. */
  price: { cents: number; unit: string; bound: 'from' | 'upTo' | 'exactly' } | null;
  /** The measures that all of them have, and that the name does not say. */
  sharedSizes: string[];
  colours: string[];
  canBeBought: boolean;
  isFeatured: boolean;
  /** The one among them that ends first. */
  offer: RunningOffer | null;
}

/** A product in a list. With a `family`, it stands for its relatives too, and leads to them. */
export interface Card extends ProductSummary {
  familyId?: string | null;
  family?: FamilySummary;
}

export interface Member extends ProductSummary, FilterTraits {
  familyName: string;
}

const isBuyable = (product: ProductSummary): boolean => availabilityOf(product) === 'available';

/** The price of something sold out would be bait, so it counts only when all are. */
function cheapestOf(members: readonly Member[]): Member | undefined {
  const pool = members.some(isBuyable) ? members.filter(isBuyable) : members;
  return pool
    .filter(({ priceCents }) => priceCents !== null)
    .toSorted((first, second) => Number(first.priceCents) - Number(second.priceCents))[0];
}

function priceOf(
  { priceCents: cents, unit }: ProductSummary,
  members: readonly Member[],
  sort: ProductSort | undefined,
): FamilySummary['price'] {
  if (cents === null) return null;
  if (members.every((member) => member.priceCents === cents && member.unit === unit))
    return { cents, unit, bound: 'exactly' };
  return { cents, unit, bound: sort === 'preco-desc' ? 'upTo' : 'from' };
}

/**
 * The card of the member that came `first` in a list. Sorted by price, it shows the price that put
 * it there. It leads to the product whose price it shows, or to a search's best match.
 */
export function cardOf(
  first: Card,
  members: readonly Member[],
  { sort, isSearch }: { sort: ProductSort | undefined; isSearch: boolean },
): Card {
  const [one, another] = members;
  if (!one || !another) return first;

  const isByPrice = sort === 'preco-asc' || sort === 'preco-desc';
  const priced = isByPrice ? first : (cheapestOf(members) ?? first);
  const name = one.familyName;
  const said = name.toLowerCase().replaceAll(' ', '');
  const firstEnd = firstEndAmong(members);
  const family = {
    name,
    optionCount: members.length,
    price: priceOf(priced, members, sort),
    sharedSizes: one.sizes.filter(
      (size) =>
        !said.includes(size.toLowerCase()) && members.every(({ sizes }) => sizes.includes(size)),
    ),
    colours: [...new Set(members.flatMap(({ colour }) => colour ?? []))],
    canBeBought: members.some(isBuyable),
    isFeatured: members.some(({ isFeatured }) => isFeatured),
    offer: members.find(({ offer }) => offer?.endsAt === firstEnd)?.offer ?? null,
  };
  return { ...(isSearch && !sort ? first : priced), familyId: first.familyId, family };
}

/** When an offer next ends that changes what one of these cards says. */
export function cardsValidUntil(cards: readonly Card[]): string | null {
  return firstEndAmong(cards.map((card) => card.family ?? card));
}

export const priceBoundWords = { from: 'a partir de', upTo: 'até', exactly: '' } as const;
