/**
 * What is worked out for each order. A label names both the spreadsheet's column and the figure on
 * screen that the column adds up to.
 */
export const orderFigureLabels = {
  goodsCents: 'Produtos',
  discountCents: 'Descontos',
  shippingCents: 'Frete',
  returnedCents: 'Devoluções',
  rebateCents: 'Abatimentos',
  soldCents: 'Vendas',
  paidCents: 'Já pago',
  toCollectCents: 'A receber',
  toRefundCents: 'A devolver',
  costedCents: 'Vendido com custo conhecido',
  costCents: 'Custo',
  marginCents: 'Margem bruta',
  uncostedCents: 'Vendido sem custo conhecido',
  awaitingCents: 'Aguardando pagamento',
  cancelledCents: 'Cancelados',
} as const;

/** The same, for each entry of the ledger. */
export const entryFigureLabels = {
  receivedCents: 'Recebido',
  refundedCents: 'Reembolsado',
  waivedCents: 'Abatido no período',
  keptCents: 'Retido de cancelados',
  heldCents: 'Entrou em revisão',
  sentBackCents: 'Devolvido após revisão',
} as const;

export type OrderFigure = keyof typeof orderFigureLabels;
export type EntryFigure = keyof typeof entryFigureLabels;

export type OrderFigures = Record<OrderFigure, number>;
export type EntryFigures = Record<EntryFigure, number>;

export const orderFigures = Object.keys(orderFigureLabels) as OrderFigure[];
export const entryFigures = Object.keys(entryFigureLabels) as EntryFigure[];
