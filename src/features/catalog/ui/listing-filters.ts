import { readStored, writeStored } from '#ui/browser-storage.ts';

/** What a select says when it narrows nothing. Leaving it out lands on the prebuilt address. */
const neutralValues: Record<string, string> = { categoria: 'all' };
const FOCUS_KEY = 'changed_filter';

function addressAfterChange(form: HTMLFormElement, changed: string): URL {
  const fields = new FormData(form);
  if (changed === 'categoria') {
    for (const name of ['subcategoria', 'marca', 'medida', 'cor']) fields.delete(name);
  }
  const defaultSort = form.querySelector<HTMLOptionElement>('[name=sort] option')?.value;
  const url = new URL(form.action);
  for (const [name, value] of fields) {
    const neutral = name === 'sort' ? defaultSort : (neutralValues[name] ?? '');
    if (typeof value === 'string' && value !== neutral) url.searchParams.set(name, value);
  }
  return url;
}

export function reloadOnChange(form: HTMLFormElement): void {
  form.addEventListener('change', ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    // Arrow keys change a select at once, so the next page gives the select its focus back.
    if (matchMedia('(hover: hover)').matches) writeStored('sessionStorage', FOCUS_KEY, target.id);
    location.assign(addressAfterChange(form, target.name));
  });

  const changedId = readStored('sessionStorage', FOCUS_KEY);
  if (typeof changedId === 'string') document.getElementById(changedId)?.focus();
  writeStored('sessionStorage', FOCUS_KEY, null);

  // Back restores the page as it was left, with the choice that led away from it.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) form.reset();
  });
}
