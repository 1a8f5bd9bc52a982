import { readStored, writeStored } from '#ui/browser-storage.ts';
import { ORDER_KEY_HEADER } from '../private-link.ts';

const STORAGE_KEY = 'order_links';
const MOST_REMEMBERED = 20;
const PRIVATE_LINK = /\/pedido-confirmado\/([\da-f-]{36})#([\da-f-]{36})$/;

function rememberedLinks(): string[] {
  const stored = readStored('localStorage', STORAGE_KEY);
  return Array.isArray(stored) ? stored.filter((link) => typeof link === 'string') : [];
}

/** So that the order still opens when the payment page sends its buyer back without the key. */
export function rememberOrderLink(link: string): void {
  if (!PRIVATE_LINK.test(link)) return;
  const others = rememberedLinks().filter((other) => other !== link);
  writeStored('localStorage', STORAGE_KEY, [link, ...others].slice(0, MOST_REMEMBERED));
}

/** The key of the order's private link, if this browser has come by it. */
export function keyOf(orderId: string): string | undefined {
  const links = [location.href, ...rememberedLinks()].map((link) => PRIVATE_LINK.exec(link));
  return links.find((link) => link?.[1] === orderId)?.[2];
}

/** Request options that show that key. */
export function withKeyOf(orderId: string): { headers: Record<string, string> } {
  const key = keyOf(orderId);
  return { headers: key ? { [ORDER_KEY_HEADER]: key } : {} };
}
