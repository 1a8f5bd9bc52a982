import { readDeliveryTerms } from '#features/delivery/server/delivery-terms.ts';
import { withWeights } from '#features/delivery/server/with-weights.ts';
import { weightOf } from '#features/delivery/weight.ts';
import { detailOf } from '#features/orders/order-views.ts';
import type { Line, Order } from '#features/orders/order.ts';
import { sumCents } from '#lib/money.ts';
import type { Config } from '#server/config.ts';
import type { Database } from '#server/database/database.ts';
import type { BoardLoad, BoardStop, CarriedLine, Delivery } from '../admin-contracts.ts';
import { loadStateOf, type Load, type Stop } from '../load.ts';
import { outcomeOf } from '../outcome.ts';
import { alertsAbout } from '../stop-alerts.ts';
import { leavesGoodsBehind, linesOf, standingReport, toCollectCents } from '../stop.ts';
import { linkOf } from './load-link.ts';
import { versionOf } from './lock-load.ts';
import { photoUrlsOf } from './stop-photos.ts';

type Weigher = (lines: readonly Line[]) => Pick<Delivery, 'items' | 'weight'>;

/** By the imported name, which is the one on the shelf. */
function carried(line: Line): CarriedLine {
  const { id, productId, productName, productReference, unit, quantity } = line;
  return { id, productId, productName, productReference, unit, quantity };
}

/** Reads the catalogue once for all these orders. */
export async function weigherFor(db: Database, orders: readonly Order[]): Promise<Weigher> {
  const all = await withWeights(
    db,
    orders.flatMap((order) => order.lines),
  );
  const weights = new Map(all.map(({ id, weightKg }) => [id, weightKg]));
  return (lines) => ({
    items: lines.map(carried),
    weight: weightOf(lines.map(({ id, quantity }) => ({ quantity, weightKg: weights.get(id) }))),
  });
}

async function kilosPerTripOf(db: Database, load: Load): Promise<number | null> {
  if (load.dispatchedAt) return null;
  const names = load.stops.map(({ order: { delivery } }) =>
    delivery?.method === 'delivery' ? delivery.zoneName : null,
  );
  const { zones } = await readDeliveryTerms(db);
  const limits = zones
    .filter(({ name }) => names.includes(name))
    .flatMap(({ kilosPerTrip }) => kilosPerTrip ?? []);
  return limits.length > 0 ? Math.max(...limits) : null;
}

export async function viewLoad(db: Database, config: Config, load: Load): Promise<BoardLoad> {
  const weigh = await weigherFor(
    db,
    load.stops.map(({ order }) => order),
  );
  const photoUrls = await photoUrlsOf(
    db,
    load.stops.flatMap(({ reports }) => reports),
  );

  /** A correction by staff has no photo of its own, and keeps the driver's. */
  function lastPhotoOf({ reports }: Stop): string | null {
    const sinceUndoing = reports.slice(
      reports.findLastIndex((each) => each.outcome === 'undone') + 1,
    );
    return sinceUndoing.map(({ id }) => photoUrls.get(id)).findLast(Boolean) ?? null;
  }

  function viewStop(stop: Stop): BoardStop {
    const [lines, report] = [linesOf(load, stop), standingReport(stop.reports)];
    const outcome = outcomeOf(load, stop);
    const isPart = !load.dispatchedAt && leavesGoodsBehind(stop);
    return {
      id: stop.id,
      order: detailOf(stop.order),
      ...weigh(lines),
      ...outcome,
      part: isPart ? lines.map(({ id, quantity }) => ({ lineId: id, quantity })) : null,
      toCollectCents: outcome.state === 'pending' ? toCollectCents(stop.order) : 0,
      alerts: alertsAbout(load, stop),
      lastReportId: stop.reports.at(-1)?.id ?? null,
      reportedAt: report?.happenedAt.toISOString() ?? null,
      note: report?.note ?? null,
      photoUrl: lastPhotoOf(stop),
    };
  }

  const stops = load.stops.map(viewStop);
  return {
    id: load.id,
    day: load.day,
    name: load.name,
    state: loadStateOf(load),
    version: versionOf(load),
    weight: weigh(load.stops.flatMap((stop) => linesOf(load, stop))).weight,
    kilosPerTrip: await kilosPerTripOf(db, load),
    toCollectCents: sumCents(stops.map((stop) => stop.toCollectCents)),
    stops,
    link: linkOf(config, load),
    countedCents: load.countedByMethod,
    closingNote: load.closingNote,
  };
}
