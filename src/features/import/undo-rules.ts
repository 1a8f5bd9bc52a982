import { reservationFault, type HeldProduct } from '#features/inventory/reservation-fault.ts';
import type { JournalEntry } from './journal.ts';
import {
  ASPECTS,
  aspectsIn,
  differIn,
  valuesOf,
  type Aspect,
  type Values,
} from './product-values.ts';

export interface KeptProduct {
  reference: string;
  name: string;
  reason: string;
}

export interface UndoReport {
  restored: number;
  removed: number;
  removedCategories: number;
  keptCount: number;
  /** The first of them, when there are thousands. */
  kept: KeptProduct[];
}

/** A product today. */
export interface Present {
  values: Values;
  held: HeldProduct;
  /** In any order at all, even a cancelled one: an order's lines point at their products. */
  isOrdered: boolean;
  isSoldSince: boolean;
}

export interface Reversal {
  remove: boolean;
  restore: Values;
  /** What is left alone, and why. */
  reason?: string;
}

/** New margins move the prices that follow them, and that is nobody's edit of the product. */
export function isEdited(aspect: Aspect, written: Values, now: Values): boolean {
  const followsMargin =
    aspect === 'price' && written.pricing === 'margin' && now.pricing === 'margin';
  return followsMargin ? written.costCents !== now.costCents : differIn(aspect, written, now);
}

function listOf(aspects: readonly Aspect[]): string {
  return aspects.map((aspect) => ASPECTS[aspect].label).join(', ');
}

export function whyPassedOn(aspects: readonly Aspect[]): string {
  return `Fica como uma importação mais recente deixou: ${listOf(aspects)}. Desfaça-a também para voltar ao que era antes desta.`;
}

function removalOf({ after }: JournalEntry, { values, isOrdered }: Present): Reversal {
  const edited = aspectsIn(after).filter((aspect) => isEdited(aspect, after, values));
  const keep = (reason: string): Reversal => ({ remove: false, restore: {}, reason });
  if (isOrdered) return keep('Continua no catálogo, pois já entrou em um pedido.');
  if (edited.length > 0)
    return keep(`Continua no catálogo, pois foi alterado depois: ${listOf(edited)}.`);
  return { remove: true, restore: {} };
}

/** Amounts of, or for, one unit: they cannot come back without it. */
export const IN_THE_UNIT: readonly Aspect[] = [
  'unit',
  'price',
  'quantityPrices',
  'offer',
  'stock',
  'weight',
];

/** Which of the aspects open orders keep from going back to `before`, and why. */
function heldByOrders(
  aspects: readonly Aspect[],
  before: Values,
  product: HeldProduct,
): { held: Aspect[]; why?: string } {
  const { unit, stockOnHand } = valuesOf(before, aspects);
  const ofUnit = reservationFault(product, { unit });
  if (ofUnit)
    return { held: aspects.filter((aspect) => IN_THE_UNIT.includes(aspect)), why: ofUnit.message };
  const ofCount = reservationFault(product, { stockOnHand });
  return { held: ofCount ? ['stock'] : [], why: ofCount?.message };
}

/** Takes back only what still stands as the import left it. A sale since then keeps the stock. */
export function reversalOf(
  entry: JournalEntry,
  present: Present,
  canBeFiled: (values: Values) => boolean,
): Reversal {
  const { before, after } = entry;
  if (!before) return removalOf(entry, present);

  const pending = aspectsIn(before).filter((aspect) => differIn(aspect, before, present.values));
  const sold = pending.filter((aspect) => aspect === 'stock' && present.isSoldSince);
  const isUnitEdited = 'unit' in after && isEdited('unit', after, present.values);
  // Offers, quantity prices and weights are in a unit, and cannot come back without it.
  const isKept = (aspect: Aspect): boolean =>
    isEdited(aspect, after, present.values) ||
    (['offer', 'quantityPrices', 'weight'].includes(aspect) && isUnitEdited);
  const edited = pending.filter((aspect) => !sold.includes(aspect) && isKept(aspect));
  const homeless = pending.filter((aspect) => aspect === 'category' && !canBeFiled(before));

  const kept = [...sold, ...edited, ...homeless];
  const free = pending.filter((aspect) => !kept.includes(aspect));
  const { held, why } = heldByOrders(free, before, present.held);
  const reasons = [
    sold.length > 0 && 'Foi vendido depois, e o estoque fica como está.',
    edited.length > 0 && `Fica como foi alterado depois: ${listOf(edited)}.`,
    homeless.length > 0 && 'A categoria anterior não existe mais.',
    why && `Fica como está: ${listOf(held)}. ${why}`,
  ];
  return {
    remove: false,
    restore: valuesOf(
      before,
      free.filter((aspect) => !held.includes(aspect)),
    ),
    reason: reasons.filter(Boolean).join(' ') || undefined,
  };
}
