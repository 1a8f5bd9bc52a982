type Child = Node | string | false | null | undefined;

/** Text goes in as text, so nothing that a customer typed can become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.flatMap((child) => child || []));
  return made;
}

export function button(label: string, className: string, onClick: () => void): HTMLElement {
  const made = Object.assign(element('button', className, label), { type: 'button' });
  made.addEventListener('click', onClick);
  return made;
}

export function outsideLink(label: string, className: string, href: string): HTMLElement {
  const target = href.startsWith('tel:') ? '' : '_blank';
  return Object.assign(element('a', className, label), { href, target, rel: 'noreferrer' });
}

/** One of the parts that the page's own markup has. */
export function part<Found extends HTMLElement>(id: string, kind: new () => Found): Found {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The driver's page has no #${id}`);
  return found;
}
