import { viewerHint } from '#features/auth/ui/viewer-hint.ts';

/** Feeds the `signed-in:` and `admin:` style variants. */
function markViewer(): void {
  const viewer = viewerHint();
  if (viewer) document.documentElement.dataset.viewer = viewer;
  else delete document.documentElement.dataset.viewer;
}

export function wireAccount(): void {
  markViewer();
  addEventListener('pageshow', markViewer);
  for (const button of document.querySelectorAll('[data-sign-out]')) {
    button.addEventListener('click', () => {
      void import('#features/auth/ui/sign-out.ts').then(({ signOut }) => signOut());
    });
  }
}
