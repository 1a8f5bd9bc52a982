import { readStored, writeStored } from './browser-storage.ts';

const MAX_VISIBLE = 3;
const DURATION_MS = 4000;
const QUEUE_KEY = 'queued_toast';

export interface Toast {
  title: string;
  description?: string | undefined;
  variant?: 'default' | 'destructive';
}

/** Plain DOM, filling the template in `toast-region.astro`, so that it needs no React. */
export function toast({ title, description = '', variant = 'default' }: Toast): void {
  const region = document.getElementById('toasts');
  const template = document.querySelector<HTMLTemplateElement>('#toast-template');
  const item = template?.content.firstElementChild?.cloneNode(true);
  if (!region || !(item instanceof HTMLElement)) return;

  item.dataset.variant = variant;
  if (variant === 'destructive') item.role = 'alert';
  item.querySelector('[data-title]')?.append(title);
  item.querySelector('[data-description]')?.append(description);

  raiseAboveDialogs(region);
  region.append(item);
  if (region.childElementCount > MAX_VISIBLE) region.firstElementChild?.remove();
  setTimeout(() => item.remove(), DURATION_MS);
}

/** Shows the toast on the next page this tab opens. */
export function toastAfterNavigation(message: Toast): void {
  writeStored('sessionStorage', QUEUE_KEY, message);
}

export function showQueuedToast(): void {
  const queued = readStored('sessionStorage', QUEUE_KEY);
  if (typeof queued !== 'object' || queued === null) return;
  writeStored('sessionStorage', QUEUE_KEY, null);
  const { title, description, variant }: Partial<Toast> = queued;
  if (title) toast({ title, description, variant });
}

/** A modal covers everything but what entered the top layer after it. */
function raiseAboveDialogs(region: HTMLElement): void {
  if (!document.querySelector('dialog[open]') || !region.showPopover) return;
  region.popover = null;
  region.popover = 'manual';
  region.showPopover();
}
