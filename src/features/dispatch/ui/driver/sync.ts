import type { DriverLoad } from '../../contracts.ts';
import { LOAD_KEY_HEADER, loadIdIn } from '../../driver-link.ts';
import { isWaiting, type Tap } from '../../taps.ts';
import { changeTaps, keepLoad, keepPhoto, readPhoto, readTaps } from './phone-store.ts';

/** A weak signal leaves a request hanging rather than failing. */
const PATIENCE_MS = 30_000;

export type Contact = { state: 'online' | 'offline' } | { state: 'ended'; message: string };

interface Answer {
  body: unknown;
  refusal?: { code: string; message: string } | undefined;
}

/** Throws unless the shop itself has answered for good, so that the request is made again later. */
async function ask(key: string, path: string, sent?: object): Promise<Answer> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const response = await fetch(`/api/driver/${path}`, {
    method: sent ? 'POST' : 'GET',
    headers: { [LOAD_KEY_HEADER]: key, 'Content-Type': 'application/json' },
    body: sent && JSON.stringify(sent),
    signal: patience.signal,
  });
  const body = (await response.json()) as { error?: Answer['refusal'] };
  if (response.ok) return { body };
  if (!body.error || response.status >= 500 || response.status === 429)
    throw new Error(`The shop answered ${response.status}`);
  return { body, refusal: body.error };
}

const hasEnded = ({ refusal }: Answer): boolean => refusal?.code === 'LOAD_LINK_ENDED';

async function sendReport(key: string, { report, tappedAt }: Tap): Promise<void> {
  const ageSeconds = Math.max(0, Math.floor((Date.now() - tappedAt) / 1000));
  const answer = await ask(key, 'reports', { ...report, ageSeconds });
  // It waits for a new link.
  if (hasEnded(answer)) return;
  const fate = answer.refusal ? { refusal: answer.refusal.message } : { isSent: true };
  if (answer.refusal) keepPhoto(report.id, null);
  changeTaps(loadIdIn(key), (taps) =>
    taps.map((tap) => (tap.report.id === report.id ? { ...tap, ...fate } : tap)),
  );
}

async function finish(key: string, { report: { id } }: Tap): Promise<void> {
  const jpeg = readPhoto(id);
  if (jpeg && hasEnded(await ask(key, 'photos', { reportId: id, jpeg }))) return;
  keepPhoto(id, null);
  changeTaps(loadIdIn(key), (taps) => taps.filter(({ report }) => report.id !== id));
}

/**
 * Sends the taps in the order they were made, reads the load again, and only then sends the photos.
 * The shop knows each report by its id, so a lost answer or a second tab does no harm.
 */
export async function sync(key: string): Promise<Contact> {
  const loadId = loadIdIn(key);
  try {
    for (const tap of readTaps(loadId).filter(isWaiting)) await sendReport(key, tap);
    const sent = readTaps(loadId).filter(({ isSent }) => isSent);
    const { body, refusal } = await ask(key, 'load');
    keepLoad(loadId, refusal ? null : (body as DriverLoad));
    for (const tap of sent) await finish(key, tap);
    return refusal ? { state: 'ended', message: refusal.message } : { state: 'online' };
  } catch {
    return { state: 'offline' };
  }
}
