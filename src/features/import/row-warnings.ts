import { worthShowing } from '#features/pricing/quantity-prices.ts';
import type { RowEffect, StockedRecord } from './product-values.ts';
import type { FileChanges } from './reading/price-list.ts';

export interface Circumstances {
  now: Date;
  /** References of which goods have left since they were last counted. */
  dispatched: ReadonlySet<string>;
}

type Check = (effect: RowEffect, changes: FileChanges, circumstances: Circumstances) => boolean;

/** A move this large is more often a lost decimal mark, or a box priced as one, than inflation. */
const SUSPICIOUS_RATIO = 5;

export function priceRatio(fromCents: number, toCents: number): number {
  return Math.max(toCents / fromCents, fromCents / toCents);
}

export function isBelowCost({
  priceCents,
  costCents,
}: Pick<FileChanges, 'priceCents' | 'costCents'>): boolean {
  return priceCents != null && costCents != null && priceCents < costCents;
}

const givesAmounts = (changes: FileChanges): boolean =>
  'priceCents' in changes || 'costCents' in changes || 'quantityPrices' in changes;

const givesOffer = (changes: FileChanges): boolean => 'offerPriceCents' in changes;

/** Null unless an offer is what a shopper pays. */
function runningOffer(product: StockedRecord | null, now: Date): number | null {
  if (!product?.offerEndsAt || new Date(product.offerEndsAt) <= now) return null;
  const { offerPriceCents, priceCents } = product;
  return offerPriceCents && priceCents && offerPriceCents < priceCents ? offerPriceCents : null;
}

/** Each is judged on the product as the import would leave it. */
export const ROW_WARNINGS: Record<string, Check> = {
  'Preço de venda abaixo do custo': ({ after }, changes) =>
    givesAmounts(changes) && isBelowCost(after),
  'Oferta em vigor abaixo do custo': ({ after }, changes, { now }) =>
    (givesAmounts(changes) || givesOffer(changes)) &&
    isBelowCost({ priceCents: runningOffer(after, now), costCents: after.costCents }),
  'Oferta em vigor que deixa de valer, pelo novo preço ou pela nova unidade': (
    { before, after },
    changes,
    { now },
  ) =>
    !givesOffer(changes) && runningOffer(before, now) !== null && runningOffer(after, now) === null,
  'Oferta que não vale, pois não é menor que o preço de venda': ({ after }, changes, { now }) =>
    Boolean(changes.offerPriceCents) && runningOffer(after, now) === null,
  'Oferta em vigor que é encerrada': ({ before }, { offerPriceCents }, { now }) =>
    offerPriceCents === null && runningOffer(before, now) !== null,
  'Oferta em vigor que é trocada pela nova': ({ before, changed }, { offerPriceCents }, { now }) =>
    Boolean(offerPriceCents) && changed.includes('offer') && runningOffer(before, now) !== null,
  [`Oferta ${SUSPICIOUS_RATIO} ou mais vezes menor que o preço de venda`]: (
    { after: { priceCents } },
    { offerPriceCents },
  ) => (priceCents ?? 0) >= (offerPriceCents ?? Infinity) * SUSPICIOUS_RATIO,
  'Preço por quantidade abaixo do custo': ({ after: { quantityPrices, costCents } }, changes) =>
    givesAmounts(changes) &&
    quantityPrices.some(({ unitPriceCents }) =>
      isBelowCost({ priceCents: unitPriceCents, costCents }),
    ),
  'Preço por quantidade que não vale, pois não é menor que o preço de quem leva menos': (
    { after: { quantityPrices, priceCents } },
    changes,
  ) =>
    givesAmounts(changes) &&
    worthShowing(quantityPrices, priceCents ?? Infinity).length < quantityPrices.length,
  'Preço por quantidade que vale para qualquer compra, pois começa na menor quantidade': (
    { after: { minimumQuantity, quantityStep } },
    { quantityPrices },
  ) =>
    (quantityPrices ?? []).some(
      ({ fromQuantity }) => fromQuantity <= (minimumQuantity ?? quantityStep),
    ),
  'Produto que perde preços por quantidade': ({ before, after }) =>
    after.quantityPrices.length < (before?.quantityPrices.length ?? 0),
  [`Preço ${SUSPICIOUS_RATIO} ou mais vezes maior ou menor que o atual`]: ({ before, after }) =>
    before?.priceCents != null &&
    after.priceCents !== null &&
    priceRatio(before.priceCents, after.priceCents) >= SUSPICIOUS_RATIO,
  'Produto que perde o peso, pois muda de unidade': ({ before, after }) =>
    before?.weightKg != null && after.weightKg === null,
  'Preço zero, lido como sem preço': ({ after }, { priceCents }) =>
    priceCents === null && after.priceCents === null,
  'Preço zero: o produto é vendido pela margem sobre o custo': ({ after }, { priceCents }) =>
    priceCents === null && after.priceCents !== null,
  'Produto que perde o preço e sai de venda': ({ before, after }) =>
    before?.priceCents != null && after.priceCents === null,
  'Produto novo sem preço, que ainda não pode ser comprado': ({ before, after }) =>
    !before && after.priceCents === null,
  // A file does not say when it was counted, and a rise may as well be a delivery from a supplier.
  'Estoque que sobe em produto que teve saída desde a última contagem. Se a planilha é de antes da saída, unidades já entregues voltam à venda':
    ({ before, after }, _, { dispatched }) =>
      dispatched.has(after.reference) &&
      (after.stockOnHand ?? 0) > (before?.stockOnHand ?? Infinity),
  'Referência nova sem nome: o produto é criado inativo, com a referência no lugar do nome': (
    { before },
    { name },
  ) => !before && name === undefined,
  'Produto que estava inativo por falta de nome e agora entra na loja': (
    { before, after },
    { isActive },
  ) => before?.isActive === false && after.isActive && isActive === undefined,
};
