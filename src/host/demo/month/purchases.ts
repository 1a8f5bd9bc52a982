import type { ManualMethod } from '#features/payments/payment-methods.ts';
import type { OrderChannel, OrderTerms } from '#server/schema/orders.ts';
import type { PersonKey } from './people.ts';

/** Each line is how a demo product's name begins, and a quantity. */
const baskets = {
  slab: { 'Cimento CP III-40 50kg': 10, 'Areia Grossa Lavada': 1, 'Pedra Britada Nº 1': 1 },
  wall: {
    'Bloco de Concreto de Vedação 14x': 60,
    'Cal Hidratada CH-III': 3,
    'Cimento CP II-E-32 50kg': 2,
  },
  floor: { 'Porcelanato Acetinado 60x60cm': 4, 'Argamassa Colante AC-III Cinza': 3 },
  paint: { 'Tinta Acrílica Premium Fosca Branco Neve 18L': 1, 'Rolo de Lã Antigota 23cm': 2 },
  lights: { 'Lâmpada LED Bulbo E27 9W': 8, 'Refletor LED IP65 50W': 1 },
  kitchen: { 'Torneira de Cozinha de Mesa': 1, 'Trena Emborrachada com Trava 5m': 1 },
  door: { 'Fechadura Externa com Roseta': 1, 'Cadeado de Latão 40mm': 2 },
} satisfies Record<string, Record<string, number>>;

export interface Purchase {
  by: PersonKey;
  basket: Record<string, number>;
  channel: OrderChannel;
  terms: OrderTerms;
  method: ManualMethod;
  /** Left out for a pickup. */
  shippingCents?: number;
  discountBasisPoints?: number;
}

const atTheCounter = { channel: 'counter', terms: 'on_delivery' } as const;
const byMessage = { channel: 'whatsapp', terms: 'on_delivery', shippingCents: 2500 } as const;
const onTheSite = { channel: 'site', terms: 'prepaid', method: 'pix', shippingCents: 0 } as const;
const onAccount = { channel: 'counter', terms: 'on_account', method: 'pix' } as const;

/** The month goes round this list. */
export const usualPurchases: readonly Purchase[] = [
  { ...onAccount, by: 'mason', basket: baskets.wall },
  { ...atTheCounter, by: 'painter', basket: baskets.paint, method: 'card_machine' },
  { ...onTheSite, by: 'caretaker', basket: baskets.lights },
  {
    ...onAccount,
    channel: 'whatsapp',
    method: 'bank_transfer',
    shippingCents: 4000,
    by: 'builder',
    basket: baskets.slab,
  },
  { ...atTheCounter, by: 'plumber', basket: baskets.kitchen, method: 'cash' },
  { ...byMessage, by: 'renovator', basket: baskets.floor, method: 'pix', discountBasisPoints: 500 },
  {
    ...atTheCounter,
    by: 'electrician',
    basket: baskets.lights,
    method: 'pix',
    discountBasisPoints: 300,
  },
  { ...onTheSite, by: 'neighbour', basket: baskets.door },
  { ...byMessage, by: 'neighbour', basket: baskets.wall, method: 'cash' },
];

/** None waits for a payment link, so none expires. */
export const purchasesToDeliver: readonly Purchase[] = [
  { ...onTheSite, by: 'renovator', basket: baskets.paint },
  { ...byMessage, by: 'caretaker', basket: baskets.wall, method: 'cash' },
];

const quoted = { ...byMessage, terms: 'prepaid', method: 'pix' } as const;

export const quotedPurchases: readonly Purchase[] = [
  {
    ...quoted,
    by: 'builder',
    basket: { ...baskets.slab, ...baskets.wall },
    discountBasisPoints: 500,
  },
  { ...quoted, by: 'renovator', basket: { ...baskets.floor, ...baskets.kitchen } },
  { ...quoted, by: 'caretaker', basket: { ...baskets.paint, ...baskets.door } },
];
