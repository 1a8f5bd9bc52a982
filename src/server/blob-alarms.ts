import { getStore, type Store } from '@netlify/blobs';

// On Netlify the sweep runs hourly, so that Neon can sleep. A deadline that cannot wait that long is
// noted in Blobs, where looking for it does not wake the database. Each key is a time.

const alarms = (): Store => getStore('alarms');

export async function setAlarm(moment: Date): Promise<void> {
  await alarms().set(String(moment.getTime()), '');
}

/** Runs `work` if any alarm's time has come. Those alarms ring again unless it succeeds. */
export async function whenAlarmRings(work: () => Promise<void>): Promise<void> {
  const { blobs } = await alarms().list();
  const due = blobs.filter(({ key }) => Number(key) < Date.now());
  if (due.length === 0) return;
  await work();
  await Promise.all(due.map(({ key }) => alarms().delete(key)));
}
