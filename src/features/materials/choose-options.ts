import { cartProductOf } from '#features/cart/cart-product.ts';
import type { Lesson, MatchedLine, Option } from './contracts.ts';
import { doubtAbout, doubts, ranked } from './judge-candidates.ts';
import type { ListLine } from './read-list.ts';
import type { Weighed } from './weigh-candidate.ts';

const MOST_OPTIONS = 6;

/** What the shop knows besides the names of its products. */
export interface Memory {
  /** When the customer last bought each product. */
  boughtAt: ReadonlyMap<string, number>;
  /** The product that staff chose for this wording. */
  correctedId: string | undefined;
}

function optionOf({ product: found, converted }: Weighed): Option[] {
  const { stock, unitPriceCents, ...product } = cartProductOf(found);
  if (unitPriceCents === null) return [];
  return [{ product: { ...product, unitPriceCents }, stock, ...converted }];
}

/** Those of the customer's latest order that had any such thing. Takes them ranked. */
function lastBought(all: readonly Weighed[], { boughtAt, correctedId }: Memory): Weighed[] {
  const whenOf = ({ product }: Weighed): number => boughtAt.get(product.id) ?? 0;
  const bought = all.filter(
    (each) => whenOf(each) > 0 && each.fits && (each.isNamed || each.product.id === correctedId),
  );
  const latest = Math.max(...bought.map(whenOf));
  return bought.filter((each) => whenOf(each) === latest);
}

/** The customer's own habit comes before what staff chose for everybody. */
function recall(
  all: readonly Weighed[],
  { asked }: ListLine,
  memory: Memory,
): { chosen: Weighed; doubt: string | null; lesson: Lesson } | null {
  const bought = lastBought(all, memory);
  const [last] = bought;
  if (last) {
    const doubt = bought.length > 1 ? doubtAbout(bought, asked) && doubts.several : null;
    return { chosen: last, doubt, lesson: 'purchase' };
  }
  const chosen = all.find(({ product }) => product.id === memory.correctedId);
  return chosen ? { chosen, doubt: null, lesson: 'correction' } : null;
}

export function chooseOptions(
  line: ListLine,
  candidates: readonly Weighed[],
  memory: Memory,
): MatchedLine {
  const { written, alone, search, asked } = line;
  const all = ranked(candidates);
  const learnt = recall(all, line, memory);
  const isLearnt = learnt?.chosen.canBeBought === true;
  const buyable = [...new Set([learnt?.chosen ?? [], all].flat())].filter(
    (each) => each.canBeBought,
  );

  function doubt(): string | null {
    if (line.isWithdrawn) return doubts.withdrawn;
    if (!learnt || buyable.length === 0) return doubtAbout(all, asked);
    return isLearnt ? learnt.doubt : doubts.bestUnavailable;
  }

  return {
    written,
    alone,
    search,
    asked,
    options: buyable.slice(0, MOST_OPTIONS).flatMap(optionOf),
    doubt: doubt() ?? (line.isVague ? doubts.vague : null),
    learntFrom: isLearnt ? learnt.lesson : null,
  };
}
