import { clsx } from 'clsx';
import { PanelLeft, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { Outlet, ScrollRestoration, useNavigation } from 'react-router';
import type { Viewer } from '#features/auth/contracts.ts';
import { useOrderWatch } from '#features/orders/admin/use-order-activity.ts';
import { usePublicSettings } from '#features/settings/admin/settings-api.ts';
import { Alert } from '#ui/alert.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { SpinnerIcon } from '#ui/spinner.tsx';
import { DispatchShortcut } from './dispatch-shortcut.tsx';
import { Drawer } from './drawer.tsx';
import { Sidebar } from './sidebar.tsx';
import { useSidebar } from './use-sidebar.ts';

export function Shell(served: { viewer: Viewer; shopName: string }): ReactNode {
  const { isDrawer, isOpen, toggle, closeDrawer } = useSidebar();
  const isOpeningScreen = useNavigation().state === 'loading';
  const identity = {
    ...served,
    shopName: usePublicSettings().data?.company_name ?? served.shopName,
  };
  const { isPaused } = useOrderWatch();

  return (
    <div className="flex flex-1">
      <a
        href="#conteudo"
        className="fixed -top-20 left-2 z-50 card p-3 font-bold focus:top-2 print:hidden"
      >
        Pular para o conteúdo
      </a>
      {isDrawer ? (
        <Drawer open={isOpen} onClose={closeDrawer}>
          <Sidebar {...identity} onNavigate={closeDrawer} />
        </Drawer>
      ) : (
        <aside
          className={clsx('sticky top-0 h-dvh shrink-0 print:hidden', isOpen ? 'w-64' : 'w-12')}
        >
          <Sidebar {...identity} collapsed={!isOpen} />
        </aside>
      )}

      <div className="min-w-0 flex-1">
        <header className="sticky top-0 z-20 flex h-14 items-center gap-2 border-b bg-surface px-2 md:px-4 print:hidden">
          <Button
            variant="ghost"
            size="icon"
            aria-label="Alternar menu"
            aria-expanded={isOpen}
            aria-keyshortcuts="Control+B Meta+B"
            title="Alternar menu (Ctrl+B)"
            onClick={toggle}
          >
            <PanelLeft aria-hidden />
          </Button>
          {!isOpen && <DispatchShortcut />}
          {isOpeningScreen && <SpinnerIcon className="size-5 text-primary" />}
          <a
            href="/"
            className={buttonClass({ variant: 'ghost', size: 'sm', className: 'ml-auto' })}
          >
            <Store aria-hidden />
            Ver loja
          </a>
        </header>
        <main id="conteudo" className="@container page-width py-5 md:py-8 print:p-0!">
          <Outlet context={identity.viewer} />
        </main>
      </div>
      {isPaused && (
        // It floats, so that nothing moves under the touch that dismisses it.
        <Alert
          variant="warning"
          title="Atualização pausada"
          className="fixed inset-x-4 top-16 z-30 mx-auto max-w-md shadow-card print:hidden"
        >
          A loja continua vendendo, mas os pedidos novos não aparecem nesta tela. Toque nela ou mexa
          o mouse para atualizar.
        </Alert>
      )}
      <ScrollRestoration />
    </div>
  );
}
