import type { Weight } from '#features/delivery/weight.ts';
import { dayField, MOST_NOTE_CHARACTERS } from '#features/orders/admin-contracts.ts';
import type { OrderDetail, OrderLine } from '#features/orders/contracts.ts';
import { slipLinesField } from '#features/orders/goods-contracts.ts';
import { manualMethods } from '#features/payments/payment-methods.ts';
import { periods } from '#lib/delivery.ts';
import { optionalText, requiredText } from '#lib/fields.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import * as z from '#lib/zod.ts';
import type { SlipLine } from '#server/schema/goods-slips.ts';
import type { Outcome, Trip } from './contracts.ts';
import type { LoadState } from './load.ts';
import type { CentsByMethod } from './takings.ts';

const MOST_STOPS = 60;

/** Left out: today. */
export const boardQuerySchema = z.object({ day: dayField.optional() });

/** In the order of the route. */
const plannedStops = z
  .array(z.object({ orderId: z.guid().toLowerCase(), part: slipLinesField.nullish() }))
  .max(MOST_STOPS, `Uma carga leva até ${MOST_STOPS} paradas`)
  .refine(
    (stops) => new Set(stops.map(({ orderId }) => orderId)).size === stops.length,
    'Um pedido aparece duas vezes',
  );
export type PlannedStop = z.output<typeof plannedStops>[number];

export const newLoadSchema = z.object({
  day: dayField,
  stops: plannedStops.refine((stops) => stops.length > 0, 'Escolha ao menos uma entrega'),
});
export type NewLoad = z.output<typeof newLoadSchema>;

/** The load's `version` on the screen from which the request was made. */
export const versionSchema = z.object({ version: z.string().max(100) });

/** With no stops, the load is removed. */
export const planSchema = versionSchema.extend({
  name: requiredText(1, 'Dê um nome à carga', 60),
  stops: plannedStops,
});
export type Plan = z.output<typeof planSchema>;

export const closingSchema = versionSchema.extend({
  countedCents: z.partialRecord(
    z.enum(manualMethods),
    z.int('Valor inválido').nonnegative('Valor inválido').max(MAX_PRICE_CENTS, 'Valor alto demais'),
  ),
  note: optionalText(MOST_NOTE_CHARACTERS),
});
export type Closing = z.output<typeof closingSchema>;

export const newDaySchema = z.object({
  day: dayField,
  period: z.enum(periods).nullish(),
  /** Books it although the day is full or closed. */
  override: z.boolean().optional(),
});
export type NewDay = z.output<typeof newDaySchema>;

export type CarriedLine = Pick<
  OrderLine,
  'id' | 'productId' | 'productName' | 'productReference' | 'unit' | 'quantity'
>;

export interface Delivery {
  order: OrderDetail;
  items: CarriedLine[];
  weight: Weight;
  toCollectCents: number;
  alerts: string[];
}

export interface BoardStop extends Delivery, Outcome {
  id: string;
  /** Of a planned stop that takes only some of the order. */
  part: SlipLine[] | null;
  lastReportId: string | null;
  reportedAt: string | null;
  note: string | null;
  photoUrl: string | null;
}

export interface BoardLoad {
  id: string;
  day: string;
  name: string;
  state: LoadState;
  /** Changes with anything that whoever dispatches or closes it should have seen. */
  version: string;
  weight: Weight;
  /** The most that a trip to any of its zones carries. Null if none says, or once it has left. */
  kilosPerTrip: number | null;
  toCollectCents: number;
  stops: BoardStop[];
  /** Null unless the driver's link works now. */
  link: { url: string; expiresAt: string } | null;
  countedCents: CentsByMethod | null;
  closingNote: string | null;
}

export interface WaitingDelivery extends Delivery {
  lastTrip: Trip | null;
}

export interface Board {
  day: string;
  loads: BoardLoad[];
  /** Due by that day, and in no planned load. */
  waiting: WaitingDelivery[];
}

/** One load that an order is or was in. */
export interface OrderStop {
  load: Pick<BoardLoad, 'id' | 'day' | 'name' | 'state'>;
  stop: BoardStop;
}
