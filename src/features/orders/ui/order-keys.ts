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

/** Request options that show the key, if this browser has come by the order's private link. */
export function withKeyOf(orderId: string): { headers: Record<string, string> } {
  const links = [location.href, ...rememberedLinks()].map((link) => PRIVATE_LINK.exec(link));
  const key = links.find((link) => link?.[1] === orderId)?.[2];
  return { headers: key ? { [ORDER_KEY_HEADER]: key } : {} };
}
