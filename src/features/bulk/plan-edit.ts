import type { Filing } from '#features/catalog/category-tree.ts';
import type { ProductRecord } from '#features/catalog/product-record.ts';
import type { ProductRow } from '#features/import/reading/price-list.ts';
import { offerEndFor } from '#features/pricing/offer.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import { adjustAmount } from './adjust-amount.ts';
import type { BulkEdit } from './contracts.ts';

export type PricedProduct = Pick<
  ProductRecord,
  'unit' | 'pricing' | 'priceCents' | 'costCents' | 'quantityPrices'
>;

/** What to do to one product. With no `changes`, the note says why it is left out. */
interface Step {
  changes?: Omit<ProductRow['changes'], 'reference'>;
  seen?: ProductRow['seen'];
  note?: string;
}

type Planner = (product: PricedProduct) => Step;
type Adjust = (cents: number) => number;

const UNPRICED: Step = { note: 'Produto sem preço, que fica de fora' };
const TOO_DEAR: Step = { note: 'Valor que ficaria alto demais, e fica como está' };
const LEAVES_MARGIN =
  'Produto vendido pela margem que passa a ter preço fixo. Para manter a margem, altere o custo';

/** Quantity prices move with the price, so that wholesale keeps its distance from retail. */
function repriced(
  { unit, pricing, priceCents, quantityPrices }: PricedProduct,
  adjust: Adjust,
): Step {
  if (priceCents === null) return UNPRICED;
  const changes = {
    priceCents: adjust(priceCents),
    quantityPrices: quantityPrices.map((tier) => ({
      ...tier,
      unitPriceCents: adjust(tier.unitPriceCents),
    })),
  };
  if (changes.priceCents > MAX_PRICE_CENTS) return TOO_DEAR;
  const leavesMargin = pricing === 'margin' && changes.priceCents !== priceCents;
  const note = leavesMargin ? LEAVES_MARGIN : undefined;
  return { changes, seen: { unit, priceCents, quantityPrices }, note };
}

function recosted({ unit, costCents }: PricedProduct, adjust: Adjust): Step {
  if (costCents === null) return { note: 'Produto sem custo, que fica de fora' };
  const changes = { costCents: adjust(costCents) };
  return changes.costCents > MAX_PRICE_CENTS ? TOO_DEAR : { changes, seen: { unit, costCents } };
}

function offered({ unit, priceCents }: PricedProduct, adjust: Adjust, offerEndsAt: string): Step {
  if (priceCents === null) return UNPRICED;
  const offerPriceCents = adjust(priceCents);
  if (offerPriceCents >= priceCents)
    return { note: 'Produto cujo desconto não chega a um centavo, e fica de fora' };
  return { changes: { offerPriceCents, offerEndsAt }, seen: { unit, priceCents } };
}

const PLAIN_CHANGES = {
  'end-offer': { offerPriceCents: null, offerEndsAt: null },
  feature: { isFeatured: true },
  unfeature: { isFeatured: false },
  archive: { isActive: false },
  unarchive: { isActive: true },
};

/** `filing` is where a change of category leads. */
export function plannerFor(edit: BulkEdit, filing: Filing): Planner {
  switch (edit.action) {
    case 'price':
    case 'cost': {
      const adjust: Adjust = (cents) => adjustAmount(cents, edit.basisPoints, edit.rounding);
      return (product) => (edit.action === 'price' ? repriced : recosted)(product, adjust);
    }
    case 'offer': {
      const endsAt = offerEndFor(edit.lastDay);
      const adjust: Adjust = (cents) =>
        adjustAmount(cents, -edit.discountBasisPoints, edit.rounding);
      return (product) => offered(product, adjust, endsAt);
    }
    case 'brand':
      return () => ({ changes: { brand: edit.brand } });
    case 'category':
      return () => ({ changes: { filing } });
    case 'end-offer':
    case 'feature':
    case 'unfeature':
    case 'archive':
    case 'unarchive':
      return () => ({ changes: PLAIN_CHANGES[edit.action] });
  }
}
