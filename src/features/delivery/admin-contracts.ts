import { addressSchema, requiredText } from '#lib/fields.ts';
import { seenField } from '#lib/seen-field.ts';
import * as z from '#lib/zod.ts';

const MOST_CENTS = 100_000_000;
const MOST_LEAD_DAYS = 60;
const MOST_LIMIT = 10_000_000;
const MOST_CLOSED_DATES = 200;
const badLead = `O prazo vai de 0 a ${MOST_LEAD_DAYS} dias úteis`;
const badCeiling = 'Informe até que valor se paga depois, como 500,00, ou deixe em branco';
const { zipCode, city, state, neighborhood } = addressSchema.shape;

const amount = (message: string) => z.int(message).min(0, message).max(MOST_CENTS, message);
const leadDays = z.int(badLead).min(0, badLead).max(MOST_LEAD_DAYS, badLead);

/** Null switches it off. Left out, it stays as it is. */
const payLaterUpTo = z.int(badCeiling).min(1, badCeiling).max(MOST_CENTS, badCeiling).nullish();

/** Null switches it off. Left out, it stays as it is. */
const limit = (message: string) =>
  z.int(message).min(1, message).max(MOST_LIMIT, message).nullish();
const deliveries = limit('Informe um número inteiro, como 8, ou deixe em branco');
const kilos = limit('Informe os quilos sem vírgula, como 5.000, ou deixe em branco');

const closedDates = z
  .array(z.union([z.iso.date(), z.literal('')], 'Data inválida'))
  .max(MOST_CLOSED_DATES, `Use até ${MOST_CLOSED_DATES} datas. Remova as que já passaram`)
  .transform((days) => [...new Set(days)].filter(Boolean).toSorted());

const rangeSchema = z
  .object({ from: zipCode, to: zipCode })
  .refine(({ from, to }) => from <= to, 'O CEP final de uma faixa vem antes do inicial');

export const zoneSchema = z.object({
  name: requiredText(2, 'Dê um nome à zona', 60),
  area: z.discriminatedUnion('kind', [
    z.object({
      kind: z.literal('zipCodes'),
      ranges: z.array(rangeSchema).min(1, 'Informe uma faixa de CEP').max(200),
    }),
    z.object({
      kind: z.literal('city'),
      city,
      state,
      neighborhoods: z.array(neighborhood).max(1000).default([]),
    }),
  ]),
  feeCents: amount('Informe o frete, como 15,00. Use 0 para grátis'),
  minimumCents: amount('Pedido mínimo inválido').default(0),
  freeFromCents: amount('Valor para frete grátis inválido').nullable().default(null),
  payLaterUpToCents: payLaterUpTo,
  kilosPerTrip: kilos,
  leadDays,
});
export type ZoneFields = z.output<typeof zoneSchema>;

export const zoneEditSchema = zoneSchema.extend({ seen: seenField });

export const NO_PICKUP_ADDRESS = 'Informe o endereço da retirada';

export const deliverySettingsSchema = z
  .object({
    worksSaturdays: z.boolean(),
    closedDates: closedDates.optional(),
    deliveriesPerDay: deliveries,
    kilosPerDay: kilos,
    deliveriesPerPeriod: deliveries,
    kilosPerPeriod: kilos,
    hasDelivery: z.boolean().optional(),
    hasPickup: z.boolean(),
    pickupAddress: z.string().trim().max(200, 'Use até 200 caracteres'),
    pickupInstructions: z.string().trim().max(500, 'Use até 500 caracteres'),
    pickupLeadDays: leadDays,
    seen: seenField,
    pickupPayLaterUpToCents: payLaterUpTo,
  })
  .refine(({ hasPickup, pickupAddress }) => !hasPickup || pickupAddress !== '', {
    path: ['pickupAddress'],
    message: NO_PICKUP_ADDRESS,
  });
