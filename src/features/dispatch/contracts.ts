import type { PixCharge } from '#features/payments/contracts.ts';
import { manualMethods } from '#features/payments/payment-methods.ts';
import { optionalText, requiredText } from '#lib/fields.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import * as z from '#lib/zod.ts';
import type { FailureReason } from '#server/schema/loads.ts';
import { failureLabels } from './stop-labels.ts';
import type { StopState } from './stop.ts';

const id = z.guid().toLowerCase();

const payment = z.object({
  method: z.enum(manualMethods, 'Forma de pagamento inválida'),
  amountCents: z.int('Valor inválido').positive('Valor inválido').max(MAX_PRICE_CENTS),
});

const anyReport = z.object({
  /** Made by whoever reports. The same one again has no effect. */
  id,
  stopId: id,
  /** The stop's last report as its sender knew it, so that none is replaced unseen. */
  follows: id.nullable(),
  /** How long it waited for a signal. A phone's clock may be wrong, but it measures a wait well. */
  ageSeconds: z.int().nonnegative().default(0),
  note: optionalText(500),
});

export const reportSchema = z.discriminatedUnion('outcome', [
  anyReport.extend({
    outcome: z.literal('delivered'),
    receivedBy: requiredText(1, 'Informe quem recebeu', 100),
    payments: z.array(payment).max(manualMethods.length).default([]),
  }),
  anyReport.extend({
    outcome: z.literal('failed'),
    reason: z.enum(Object.keys(failureLabels) as FailureReason[], 'Informe o motivo'),
  }),
  anyReport.extend({ outcome: z.literal('undone') }),
]);
export type NewReport = z.output<typeof reportSchema>;

export const stopPhotoSchema = z.object({ reportId: id, jpeg: z.base64() });

export interface Payment {
  method: string;
  amountCents: number;
}

export interface Outcome {
  state: StopState;
  receivedBy: string | null;
  reason: FailureReason | null;
  payments: Payment[];
}

export interface DriverStop extends Outcome {
  id: string;
  lastReportId: string | null;
  /** What the shop recorded is the shop's to undo. */
  isDriversWord: boolean;
  orderNumber: string;
  name: string;
  phone: string;
  /** Address, landmark, period and the customer's notes, a line each. */
  directions: string[];
  /** What a map is asked for. */
  place: string;
  items: string[];
  /** Null when the load has the whole order. */
  partNote: string | null;
  warnings: string[];
  paysOnDelivery: boolean;
  /** What the driver asks for, and the most that the customer could pay. */
  toCollectCents: number;
  owedCents: number;
  pix: PixCharge | null;
}

/** All that the holder of a load's link is shown. */
export interface DriverLoad {
  name: string;
  shopName: string;
  shopWhatsApp: string;
  expiresAt: string;
  stops: DriverStop[];
}

/** What a customer is told of the last time that their order went on the truck. */
export type Trip =
  | { state: 'on_the_way'; stopsBefore: number }
  | { state: 'delivered'; receivedBy: string | null; at: string }
  | { state: 'failed'; reason: FailureReason | null; at: string };
