import { chromium, devices } from 'playwright';
import type { Client } from '#tests/support/client.ts';
import { kBFetchedAhead, trafficBetween } from './phone-traffic.ts';
import { openSlowLink } from './slow-link.ts';

const PROCESSOR_SLOWDOWN = 4;

/** Named things to wait for, each as a CSS selector. */
type Sights = Record<string, string>;

/**
 * Runs in every page, and logs when each tap lands, when the page has loaded, and when the frame
 * that first holds each sight has been drawn. Playwright's own waiting would slow the page down.
 */
function keepTime(sights: Sights) {
  const mark = (name: string) => console.debug('mark', name, Date.now());
  const unseen = new Map(Object.entries(sights));
  addEventListener('pointerdown', () => mark('tap'), { capture: true });
  addEventListener('load', () => mark('load'));
  new MutationObserver(() => {
    for (const [name, selector] of unseen) {
      if (!document.querySelector(selector)) continue;
      unseen.delete(name);
      requestAnimationFrame(() => setTimeout(mark, 0, name));
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
}

/** A new browser, so with nothing cached. No request is routed, which would turn its cache off. */
export async function openSlowPhone(
  person: Client,
  sights: Sights,
  stored: Record<string, string>,
) {
  const link = await openSlowLink(person.url);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    proxy: { server: link.url, bypass: '<-loopback>' },
  });
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    ...devices['Moto G4'],
    storageState: { cookies: [], origins: [{ origin: person.url, localStorage }] },
  });
  await context.addCookies(
    [...person.cookies].map(([name, value]) => ({ name, value, url: person.url })),
  );
  await context.addInitScript(keepTime, sights);
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);

  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: PROCESSOR_SLOWDOWN });

  async function nextMark(name: string) {
    const prefix = `mark ${name} `;
    const message = await page.waitForEvent('console', (next) => next.text().startsWith(prefix));
    return Number(message.text().slice(prefix.length));
  }

  async function touch(selector: string) {
    const { x, y } = await page.evaluate((target) => {
      const box = document.querySelector(target)?.getBoundingClientRect();
      if (!box) throw new Error(`There is no ${target} to touch.`);
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, selector);
    await page.touchscreen.tap(x, y);
  }

  function step(from: number, to: number) {
    if (link.transfers.length === 0) throw new Error('The browser went round the slow link.');
    return { ms: to - from, ...trafficBetween(link.transfers, from, to) };
  }

  return {
    kBFetchedAhead: () => kBFetchedAhead(link.transfers),
    close: () => browser.close().finally(() => link.close()),
    type: (selector: string, text: string) => page.fill(selector, text),
    /** From the start of the navigation to the load event. */
    async open(url: string) {
      const [loadedAt] = await Promise.all([nextMark('load'), page.goto(url)]);
      return step(await page.evaluate(() => performance.timeOrigin), loadedAt);
    },
    /** From a tap to each of these sights. */
    async tap(selector: string, ...awaited: string[]) {
      const marks = Promise.all(['tap', ...awaited].map(nextMark));
      const [[tappedAt, ...seenAt]] = await Promise.all([marks, touch(selector)]);
      return seenAt.map((time) => step(tappedAt, time));
    },
  };
}

export type SlowPhone = Awaited<ReturnType<typeof openSlowPhone>>;
export type Step = Awaited<ReturnType<SlowPhone['open']>>;
