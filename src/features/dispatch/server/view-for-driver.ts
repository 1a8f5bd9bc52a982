import { periodLabels } from '#features/delivery/delivery-labels.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { detailOf } from '#features/orders/order-views.ts';
import type { Order } from '#features/orders/order.ts';
import { sheetWarnings } from '#features/orders/sheet-warnings.ts';
import { moneyOf, underReview } from '#features/payments/ledger.ts';
import { pixChargeFor } from '#features/payments/server/pix-charge.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import { addressLines } from '#lib/address.ts';
import { formatMeasure } from '#lib/measure.ts';
import type { Database } from '#server/database/database.ts';
import type { DriverLoad, DriverStop } from '../contracts.ts';
import type { Load, Stop } from '../load.ts';
import { outcomeOf } from '../outcome.ts';
import { partNote } from '../stop-alerts.ts';
import { linesOf, standingReport, toCollectCents } from '../stop.ts';

function directionsTo({ customerAddress, delivery, recipient, notes }: Order): string[] {
  const landmark = delivery?.method === 'delivery' && delivery.landmark;
  const lines = [
    ...(customerAddress ? addressLines(customerAddress).slice(0, 2) : []),
    landmark && `Ponto de referência: ${landmark}`,
    recipient && `Quem recebe: ${recipient}`,
    delivery?.period && `Período: ${periodLabels[delivery.period]}`,
    notes && `Obs.: ${notes}`,
  ];
  return lines.flatMap((line) => line || []);
}

/** Without the complement, which sends a map astray. */
function placeOf({ customerAddress }: Order): string {
  if (!customerAddress) return '';
  return addressLines({ ...customerAddress, complement: '' })
    .slice(0, 2)
    .join(', ');
}

async function viewStop(db: Database, load: Load, stop: Stop): Promise<DriverStop> {
  const { order } = stop;
  const orderNumber = shortOrderId(order.id);
  const askedCents = underReview(order.ledger).length > 0 ? 0 : toCollectCents(order);
  return {
    id: stop.id,
    ...outcomeOf(load, stop),
    lastReportId: stop.reports.at(-1)?.id ?? null,
    isDriversWord: standingReport(stop.reports)?.actorKind === 'driver',
    orderNumber,
    name: order.customerName,
    phone: order.customerPhone,
    directions: directionsTo(order),
    place: placeOf(order),
    items: linesOf(load, stop).map(
      ({ quantity, unit, productName }) => `${formatMeasure(quantity, unit)} · ${productName}`,
    ),
    partNote: partNote(load, stop),
    warnings: sheetWarnings(detailOf(order)),
    paysOnDelivery: order.terms === 'on_delivery',
    toCollectCents: toCollectCents(order),
    owedCents: Math.max(0, moneyOf(order).balanceCents),
    pix: await pixChargeFor(db, askedCents, `PEDIDO${orderNumber}`),
  };
}

/** No price, e-mail, document or order link: only what it takes to deliver this load. */
export async function viewForDriver(
  db: Database,
  load: Load,
  expiresAt: string,
): Promise<DriverLoad> {
  const settings = await readSettings(db);
  const stops: DriverStop[] = [];
  for (const stop of load.stops) stops.push(await viewStop(db, load, stop));
  return {
    name: load.name,
    shopName: settings.company_name,
    shopWhatsApp: settings.contact_whatsapp,
    expiresAt,
    stops,
  };
}
