type Area = 'localStorage' | 'sessionStorage';

/** `null` when the value is absent, or the browser blocks storage. */
export function readStoredText(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** `null` removes the key. False when storage is full or blocked. */
export function writeStoredText(area: Area, key: string, text: string | null): boolean {
  try {
    if (text === null) window[area].removeItem(key);
    else window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** The same for JSON; a damaged value is `null` too. */
export function readStored(area: Area, key: string): unknown {
  try {
    return JSON.parse(readStoredText(area, key) ?? 'null');
  } catch {
    return null;
  }
}

export function writeStored(area: Area, key: string, value: unknown): boolean {
  return writeStoredText(area, key, value === null ? null : JSON.stringify(value));
}
