import { readStored, writeStored } from '#ui/browser-storage.ts';

// Apart from `draft.ts`, so that the cart can forget a draft without loading its schema.
const STORAGE_KEY = 'checkout_form';

export function storedDraft(): unknown {
  return readStored('sessionStorage', STORAGE_KEY);
}

export function storeDraft(draft: object): void {
  writeStored('sessionStorage', STORAGE_KEY, draft);
}

export function forgetDraft(): void {
  writeStored('sessionStorage', STORAGE_KEY, null);
}
