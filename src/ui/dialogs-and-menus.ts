/** Opens and closes the page's native dialogs and menus in browsers that do not do it alone. */
export function wireDialogsAndMenus(): void {
  document.addEventListener('click', ({ target }) => {
    if (!(target instanceof Element)) return;
    if (!('command' in HTMLButtonElement.prototype)) runCommand(target.closest('[commandfor]'));
    // A click whose target is the dialog itself landed on its backdrop.
    if (target instanceof HTMLDialogElement && target.hasAttribute('closedby')) target.close();
    closeMenus((menu) => !menu.contains(target));
  });
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') closeMenus(() => true);
  });
}

function runCommand(button: Element | null): void {
  const dialog = document.getElementById(button?.getAttribute('commandfor') ?? '');
  if (!(dialog instanceof HTMLDialogElement)) return;
  if (button?.getAttribute('command') === 'close') dialog.close();
  else dialog.showModal();
}

function closeMenus(shouldClose: (menu: Element) => boolean): void {
  for (const menu of document.querySelectorAll<HTMLDetailsElement>('details[data-menu][open]')) {
    if (!shouldClose(menu)) continue;
    if (menu.contains(document.activeElement)) menu.querySelector('summary')?.focus();
    menu.open = false;
  }
}
