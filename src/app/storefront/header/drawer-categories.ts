import type { Category } from '#features/catalog/contracts.ts';
import { formatQuantity } from '#lib/quantity.ts';

/** The counts are fetched, not rendered, or each new product would purge every page. */
export function wireDrawerCategories(): void {
  const accordion = document.querySelector<HTMLDetailsElement>('#drawer-categories');
  accordion?.addEventListener('toggle', () => {
    if (accordion.open && !accordion.querySelector('li')) void fill(accordion);
  });
}

async function fill(accordion: HTMLElement): Promise<void> {
  const say = (text: string) => accordion.querySelector('[role=status]')?.replaceChildren(text);
  say('Carregando...');
  try {
    const response = await fetch('/api/catalog/categories');
    const { items } = (await response.json()) as { items: Category[] };
    accordion.querySelector('ul')?.replaceChildren(...items.map((item) => rowFor(item, accordion)));
    say(items.length > 0 ? '' : 'Nenhuma categoria disponível.');
  } catch {
    say('Não foi possível carregar as categorias.');
  }
}

function rowFor({ name, productCount }: Category, accordion: HTMLElement): Node {
  const template = accordion.querySelector('template')?.content ?? new DocumentFragment();
  const row = document.importNode(template, true);
  row
    .querySelector('a')
    ?.setAttribute('href', `/produtos?${new URLSearchParams({ categoria: name }).toString()}`);
  row.querySelector('[data-name]')?.append(name);
  row.querySelector('[data-count]')?.append(formatQuantity(productCount));
  return row;
}
