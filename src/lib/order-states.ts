export const orderStatuses = [
  'pending',
  'confirmed',
  'processing',
  'shipped',
  'delivered',
  'cancelled',
] as const;
export type OrderStatus = (typeof orderStatuses)[number];

/** `approved` is the provider's word; `paid` is an admin's manual confirmation. */
export const paymentStatuses = [
  'pending',
  'approved',
  'paid',
  'failed',
  'cancelled',
  'refunded',
] as const;
export type PaymentStatus = (typeof paymentStatuses)[number];

/** Why money that arrived needs the owner's attention. */
export const paymentFlags = ['wrong_amount', 'duplicate', 'late', 'foreign_reference'] as const;
export type PaymentFlag = (typeof paymentFlags)[number];

/** What the owner did with that money. */
export const flagResolutions = ['accepted', 'refunded'] as const;
export type FlagResolution = (typeof flagResolutions)[number];

/** What an entry in an order's history is about. `status` covers placing and paying it too. */
export const orderEventKinds = [
  'status',
  'refund',
  'payment_accepted',
  'payment_returned',
  'tracking',
  'note',
  'withdrawal_requested',
  'withdrawal_closed',
] as const;
export type OrderEventKind = (typeof orderEventKinds)[number];
