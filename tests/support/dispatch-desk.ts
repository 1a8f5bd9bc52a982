import type { BoardLoad } from '#features/dispatch/admin-contracts.ts';
import { currentDay } from '#lib/dates.ts';
import { Client } from './client.ts';

/** What a driver can do with a load's link, over HTTP and with no login. */
export function driverWith(url: string) {
  const { origin, hash } = new URL(url);
  const [phone, headers] = [new Client(origin), { 'Load-Key': hash.slice(1) }];
  return {
    read: () => phone.get('/api/driver/load', headers),
    send: (report: object) => phone.post('/api/driver/reports', report, headers),
    sendPhoto: (reportId: string, jpeg: Buffer) =>
      phone.post('/api/driver/photos', { reportId, jpeg: jpeg.toString('base64') }, headers),
  };
}

/** What staff can do to one load, over HTTP. */
export function loadDesk(staff: Client, id: string) {
  const path = `/api/admin/dispatch/loads/${id}`;
  const read = async (): Promise<BoardLoad> => (await staff.get(path)).body;

  /** A report on the stop as it now stands, not yet sent. */
  async function tapAt(position: number, fields: object) {
    const stop = (await read()).stops[position];
    return { id: crypto.randomUUID(), stopId: stop.id, follows: stop.lastReportId, ...fields };
  }

  return {
    id,
    read,
    tapAt,
    async replan(changes: object) {
      const { version, name, stops } = await read();
      const planned = stops.map(({ order, part }) => ({ orderId: order.id, part }));
      return staff.send('PUT', path, { version, name, stops: planned, ...changes });
    },
    dispatch: async (version?: string) =>
      staff.post(`${path}/dispatch`, { version: version ?? (await read()).version }),
    link: (method: 'POST' | 'DELETE') => staff.send(method, `${path}/link`),
    driver: async () => driverWith((await read()).link?.url ?? ''),
    report: async (position: number, fields: object) =>
      staff.post(`${path}/reports`, await tapAt(position, fields)),
    close: async (countedCents = {}, extra = {}) =>
      staff.post(`${path}/close`, { version: (await read()).version, countedCents, ...extra }),
  };
}

export function askForLoad(staff: Client, ...orderIds: string[]) {
  const stops = orderIds.map((orderId) => ({ orderId }));
  return staff.post('/api/admin/dispatch/loads', { day: currentDay(), stops });
}

/** A load for today that is expected to be accepted. */
export async function planLoad(staff: Client, ...orderIds: string[]) {
  const answer = await askForLoad(staff, ...orderIds);
  if (answer.status !== 200) throw new Error(`Could not plan a load: ${answer.text}`);
  return loadDesk(staff, answer.body.id);
}
