import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { readStored, writeStored } from '#ui/browser-storage.ts';
import { blankDraft, saleDraftSchema, type SaleDraft } from '../sale-draft.ts';
import type { ChangeItems } from './look-up.ts';

/** In the tab's own storage, so that two tabs can serve two customers. */
const STORAGE_KEY = 'sale_draft';

function storedDraft(): SaleDraft {
  const draft = saleDraftSchema.safeParse(readStored('sessionStorage', STORAGE_KEY)).data;
  if (!draft) return blankDraft();
  const doubts = draft.items.doubts.map((doubt) => ({
    ...doubt,
    reason: doubt.reason ?? 'A busca foi interrompida.',
  }));
  return { ...draft, items: { ...draft.items, doubts } };
}

/** Outside React, so that an answer that arrives after the screen has closed still counts. */
export const $draft = atom<SaleDraft>(storedDraft());

export function changeDraft(change: Partial<SaleDraft>): void {
  replaceDraft({ ...$draft.get(), ...change });
}

export function replaceDraft(draft: SaleDraft): void {
  $draft.set(draft);
  writeStored('sessionStorage', STORAGE_KEY, draft);
}

export const changeDraftItems: ChangeItems = (change) =>
  changeDraft({ items: change($draft.get().items) });

export function useSaleDraft(): SaleDraft {
  return useStore($draft);
}
