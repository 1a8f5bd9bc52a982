import { periods, type Period, type ZoneArea } from '#lib/delivery.ts';
import { addressSchema, optionalText } from '#lib/fields.ts';
import * as z from '#lib/zod.ts';

/** What a CEP tells of an address. A town-wide one has no street or neighborhood: they are blank. */
export interface Locality {
  street: string;
  neighborhood: string;
  city: string;
  state: string;
}

export interface Tariff {
  feeCents: number;
  minimumCents: number;
  /** Null: freight is never free. */
  freeFromCents: number | null;
  /** With no value, any weight is one trip. */
  kilosPerTrip?: number | null;
}

export interface Zone extends Tariff {
  id: string;
  name: string;
  area: ZoneArea;
  /** The dearest order that may be paid on delivery. With no value, none may. */
  payLaterUpToCents?: number | null;
  leadDays: number;
}

export interface Calendar {
  worksSaturdays: boolean;
  /** Local holidays and other days on which nothing is delivered or collected. */
  closedDates: string[];
}

/** What the shop can deliver, in all its zones together. Null: no limit. */
export interface Capacity {
  deliveriesPerDay: number | null;
  kilosPerDay: number | null;
  deliveriesPerPeriod: number | null;
  kilosPerPeriod: number | null;
}

export interface DeliverySettings extends Calendar, Capacity {
  /** False: the shop only hands over at its counter, whatever zones it keeps. */
  hasDelivery: boolean;
  hasPickup: boolean;
  pickupAddress: string;
  pickupInstructions: string;
  pickupLeadDays: number;
  pickupPayLaterUpToCents?: number | null;
}

/** Everything the owner has configured. */
export interface DeliveryTerms extends DeliverySettings {
  zones: Zone[];
}

/** All that a cached page knows of those terms. */
export interface DeliveryModes {
  hasDelivery: boolean;
  /** Zones that are in use: false while delivery is off. */
  hasZones: boolean;
  hasPickup: boolean;
}

/** As much of an address as the shopper has given so far. */
export const destinationSchema = z.object({
  zipCode: addressSchema.shape.zipCode.optional(),
  neighborhood: optionalText(200),
  city: optionalText(200),
  state: optionalText(2),
});
export type Destination = z.output<typeof destinationSchema>;

export const optionsQuerySchema = destinationSchema.extend({
  /** The size of the purchase that the reply's notes speak of. */
  goodsCents: z
    .string()
    .regex(/^\d{1,15}$/, 'Valor inválido')
    .transform(Number)
    .default(0),
  kilos: z
    .string()
    .regex(/^\d{1,12}(\.\d{1,3})?$/, 'Peso inválido')
    .transform(Number)
    .default(0),
});

export type DeliveryOption =
  /** The shop offers only pickup. */
  | { kind: 'off' }
  /** The shop has no zones. */
  | { kind: 'unpriced' }
  /** The zone depends on a part of the address that is not known yet. */
  | { kind: 'incomplete' }
  | { kind: 'outside' }
  | { kind: 'otherCity'; city: string; state: string }
  | {
      kind: 'zone';
      zoneName: string;
      tariff: Tariff;
      days: string[];
      /** Of those days, the periods that have no room for this purchase. */
      fullPeriods?: Record<string, Period[]>;
      payLaterUpToCents?: number;
    };

interface PickupOption {
  address: string;
  instructions: string;
  days: string[];
  payLaterUpToCents?: number;
}

export interface DeliveryOptions {
  delivery: DeliveryOption;
  pickup: PickupOption | null;
  /** Where the CEP is, when a look-up was needed and found it. */
  locality: Locality | null;
}

const blankAsAbsent = z.literal(['', null]).transform(() => undefined);

export const deliveryChoiceSchema = z.object({
  method: z.enum(['delivery', 'pickup'], 'Escolha entrega ou retirada').default('delivery'),
  day: z.union([z.iso.date('Dia inválido'), blankAsAbsent], 'Dia inválido').optional(),
  period: z.union([z.enum(periods), blankAsAbsent], 'Período inválido').optional(),
  landmark: optionalText(200),
});
export type DeliveryChoice = z.output<typeof deliveryChoiceSchema>;
