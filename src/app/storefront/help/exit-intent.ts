import { readStored, writeStored } from '#ui/browser-storage.ts';

const SHOWN_KEY = 'help_shown';

/** Opens the help dialog, once in a tab, when the mouse leaves the page for the browser's own controls. */
export function wireHelpDialog(): void {
  const dialog = document.querySelector<HTMLDialogElement>('#help');
  if (!dialog) return;
  let wasShown = false;

  function remember() {
    wasShown = true;
    writeStored('sessionStorage', SHOWN_KEY, true);
  }

  dialog.addEventListener('close', remember);
  dialog.querySelector('a')?.addEventListener('click', () => dialog.close());

  document.documentElement.addEventListener('mouseleave', ({ clientY }) => {
    if (clientY > 0 || wasShown || readStored('sessionStorage', SHOWN_KEY)) return;
    // Another dialog, such as the one that leads to payment, is never interrupted.
    if (document.querySelector('dialog[open], [aria-modal=true]')) return;
    remember();
    dialog.showModal();
  });
}
