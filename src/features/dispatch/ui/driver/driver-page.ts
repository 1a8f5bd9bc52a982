import { counted } from '#lib/counted.ts';
import { formatMoney, sumCents } from '#lib/money.ts';
import type { DriverStop, NewReport } from '../../contracts.ts';
import { loadIdIn } from '../../driver-link.ts';
import { isWaiting, withTaps, type Tap } from '../../taps.ts';
import { part } from './elements.ts';
import { keepPageForOffline } from './keep-page.ts';
import * as phone from './phone-store.ts';
import { askAbout } from './report-form.ts';
import { stopCard } from './stop-card.ts';
import { sync, type Contact } from './sync.ts';
import { unsentNotice } from './unsent-notice.ts';

const RETRY_MS = 15_000;
/** Of retries, so that a cancelled or paid order shows within two minutes. */
const REFRESH_EVERY = 8;

const key = encodeURIComponent(location.hash.slice(1));
const loadId = loadIdIn(key);

let contact: Contact | null = null;
let syncing = Promise.resolve();
let drawn = '';

function statusOf(taps: readonly Tap[], hasLoad: boolean): string {
  if (contact?.state === 'ended') return contact.message;
  const waiting = taps.filter(({ refusal }) => !refusal).length;
  if (waiting > 0) {
    const advice = phone.holdsUnsaved()
      ? 'O celular está sem espaço: não feche esta página.'
      : 'Vai sozinho quando houver sinal e esta página estiver aberta.';
    return `${counted(waiting, 'registro')} por enviar. ${advice}`;
  }
  if (contact?.state !== 'offline') return hasLoad ? '' : 'Carregando...';
  return hasLoad
    ? 'Sem sinal. Pode continuar: o que você registrar fica guardado.'
    : 'Sem sinal. A carga aparece assim que ele voltar.';
}

function progressOf(stops: readonly DriverStop[]): string {
  const pending = stops.filter(({ state }) => state === 'pending').length;
  const cash = stops.flatMap(({ payments }) => payments).filter(({ method }) => method === 'cash');
  const cashCents = sumCents(cash.map(({ amountCents }) => amountCents));
  const left = pending > 0 ? `${counted(pending, 'parada')} por fazer` : 'Todas as paradas feitas';
  return cashCents > 0 ? `${left} · ${formatMoney(cashCents)} em dinheiro` : left;
}

function record({ orderNumber }: DriverStop, report: NewReport, jpeg: string | null): void {
  phone.changeTaps(loadId, (taps) => [...taps, { report, orderNumber, tappedAt: Date.now() }]);
  if (jpeg) phone.keepPhoto(report.id, jpeg);
  draw();
  refresh();
}

function dismiss(lost: readonly Tap[]): void {
  const ids = lost.map(({ report }) => report.id);
  for (const id of ids) phone.keepPhoto(id, null);
  phone.changeTaps(loadId, (taps) => taps.filter(({ report }) => !ids.includes(report.id)));
  draw();
}

function draw(): void {
  const [load, taps] = [phone.readLoad(loadId), phone.readTaps(loadId)];
  part('status', HTMLElement).textContent = statusOf(taps, load !== null);
  const hasEnded = contact?.state === 'ended';
  // Drawing the same again would close a Pix code under the customer's camera.
  const state = JSON.stringify([load, taps, hasEnded]);
  if (state === drawn) return;
  drawn = state;

  const stops = load?.stops.map((stop) => withTaps(stop, taps)) ?? [];
  part('shop', HTMLElement).textContent = load?.shopName ?? '';
  part('title', HTMLElement).textContent = load?.name ?? 'Entregas';
  part('progress', HTMLElement).textContent = load ? progressOf(stops) : '';

  const lost = taps.filter((tap) => tap.refusal ?? (hasEnded && isWaiting(tap)));
  part('unsent', HTMLElement).replaceChildren(
    lost.length > 0 ? unsentNotice(lost, load?.shopWhatsApp ?? '', () => dismiss(lost)) : '',
  );
  const cards = stops.map((stop, index) =>
    stopCard({
      stop,
      number: index + 1,
      isUnsent: taps.some((tap) => tap.report.stopId === stop.id && isWaiting(tap)),
      onChoose: (outcome) =>
        askAbout({ stop, outcome, onAnswer: (report, jpeg) => record(stop, report, jpeg) }),
    }),
  );
  part('stops', HTMLElement).replaceChildren(...cards);
}

let queued = 0;

/** One at a time, so that taps arrive in order, and never more than one waiting. */
function refresh(): void {
  if (queued >= 2) return;
  queued++;
  syncing = syncing
    .then(async () => {
      contact = await sync(key);
      draw();
    })
    .finally(() => queued--);
}

let ticks = 0;
setInterval(() => {
  const isDue = contact?.state === 'offline' || (!document.hidden && ++ticks % REFRESH_EVERY === 0);
  if (isDue && contact?.state !== 'ended') refresh();
}, RETRY_MS);
addEventListener('online', refresh);
addEventListener('storage', draw);
addEventListener('hashchange', () => location.reload());
document.addEventListener('visibilitychange', () => document.hidden || refresh());

phone.forgetExpiredLoads();
draw();
refresh();
// Without it the page still works, until it is closed.
addEventListener('load', () => void keepPageForOffline().catch(() => null));
