import { readStored, writeStored } from '#ui/browser-storage.ts';
import type { DriverLoad } from '../../contracts.ts';
import type { Tap } from '../../taps.ts';

const LOAD = 'driver_load:';

/** What the phone's storage would not take. It lasts until the page is closed. */
const unsaved = new Map<string, unknown>();

function read(key: string): unknown {
  return unsaved.has(key) ? unsaved.get(key) : readStored('localStorage', key);
}

function write(key: string, value: unknown): void {
  if (writeStored('localStorage', key, value) || value === null) unsaved.delete(key);
  else unsaved.set(key, value);
}

export function holdsUnsaved(): boolean {
  return [...unsaved.keys()].some((key) => !key.startsWith(LOAD));
}

/** Kept by load and not by link, so that a new link sends what an old one could not. */
export function readTaps(loadId: string): Tap[] {
  const taps = read(`driver_taps:${loadId}`);
  return Array.isArray(taps) ? (taps as Tap[]) : [];
}

/** Reads afresh each time, since another tab may have added one. */
export function changeTaps(loadId: string, change: (taps: Tap[]) => Tap[]): void {
  const taps = change(readTaps(loadId));
  write(`driver_taps:${loadId}`, taps.length > 0 ? taps : null);
}

export function readPhoto(reportId: string): string | null {
  return read(`driver_photo:${reportId}`) as string | null;
}

export function keepPhoto(reportId: string, jpeg: string | null): void {
  write(`driver_photo:${reportId}`, jpeg);
}

export function readLoad(loadId: string): DriverLoad | null {
  return read(LOAD + loadId) as DriverLoad | null;
}

export function keepLoad(loadId: string, load: DriverLoad | null): void {
  write(LOAD + loadId, load);
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** Customers' addresses stay on the phone no longer than the link that brought them. */
export function forgetExpiredLoads(): void {
  for (const key of storedKeys().filter((name) => name.startsWith(LOAD))) {
    const expiresAt = (read(key) as DriverLoad | null)?.expiresAt ?? '';
    if (expiresAt < new Date().toISOString()) write(key, null);
  }
}
