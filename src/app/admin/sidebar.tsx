import { clsx } from 'clsx';
import { BrickWall, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import type { Viewer } from '#features/auth/contracts.ts';
import { signOut } from '#features/auth/ui/sign-out.ts';
import { useOrderActivity } from '#features/orders/admin/use-order-activity.ts';
import { roleLabels } from '#lib/permissions.ts';
import { Avatar } from '#ui/admin/avatar.tsx';
import { menuEntryAt, menuFor } from './menu.ts';

interface SidebarProps {
  viewer: Viewer;
  shopName: string;
  /** Shows icons only. */
  collapsed?: boolean;
  onNavigate?: () => void;
}

const row =
  'relative flex min-h-11 w-full md:pointer-fine:min-h-9 items-center gap-3 rounded-lg px-2.5 font-semibold whitespace-nowrap text-on-brand -outline-offset-2 hover:bg-brand-light hover:text-white aria-[current]:bg-white aria-[current]:text-heading';

const wordsClass = (collapsed: boolean): string =>
  collapsed ? 'sr-only' : 'min-w-0 flex-1 text-left';

function OrdersToDispatch(): ReactNode {
  const count = useOrderActivity()?.tasks.dispatch;
  if (!count) return null;
  return (
    <span
      aria-hidden
      title="Pedidos a enviar"
      className="rounded-full bg-highlight px-2 text-sm font-bold text-brand-deep"
    >
      {count > 99 ? '99+' : count}
    </span>
  );
}

/** Outside the menu's scroll, since the owner's menu is taller than a laptop's screen. */
function Account({ viewer, collapsed }: { viewer: Viewer; collapsed: boolean }): ReactNode {
  return (
    <div
      className={clsx(
        'space-y-1 border-t border-brand-light pt-3 pb-2',
        collapsed ? 'px-1' : 'px-3',
      )}
    >
      <div className="flex items-center gap-2 px-0.5">
        <Avatar name={viewer.email} fallback="AD" url={viewer.avatarUrl} />
        <p className={clsx(wordsClass(collapsed), 'text-sm leading-tight')}>
          <span className="block truncate font-semibold">{viewer.email}</span>
          <span className="text-on-brand">
            {viewer.role === 'counter' ? roleLabels.counter : 'Administrador'}
          </span>
        </p>
      </div>
      <button
        type="button"
        title={collapsed ? 'Sair' : undefined}
        onClick={signOut}
        className={row}
      >
        <LogOut aria-hidden className="size-5 shrink-0" />
        <span className={wordsClass(collapsed)}>Sair</span>
      </button>
    </div>
  );
}

export function Sidebar({
  viewer,
  shopName,
  collapsed = false,
  onNavigate,
}: SidebarProps): ReactNode {
  const current = menuEntryAt(useLocation().pathname);
  const words = wordsClass(collapsed);

  return (
    <div className="flex h-full flex-col brand-panel">
      <div
        className={clsx('flex h-16 shrink-0 items-center gap-2', collapsed ? 'px-1.5' : 'px-3.5')}
      >
        <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-highlight text-brand-deep">
          <BrickWall aria-hidden className="size-5" />
        </span>
        <p className={clsx(words, 'leading-tight')}>
          <span className="block truncate font-extrabold">{shopName}</span>
          <span className="text-sm text-on-brand">Admin</span>
        </p>
      </div>

      <nav
        aria-label="Painel"
        className={clsx(
          // The fade says that there is more, where the edge falls between two entries.
          'flex-1 scroll-pb-8 space-y-2 overflow-y-auto mask-b-from-[calc(100%-3rem)] pb-8',
          collapsed ? '[scrollbar-width:none] px-1' : '[scrollbar-width:thin] px-3',
        )}
      >
        {menuFor(viewer).map(({ group, entries }) => (
          <div key={group ?? ''} className="border-brand-light not-first:border-t not-first:pt-2">
            {group && !collapsed && (
              <p
                aria-hidden
                className="px-2.5 py-1 text-xs font-bold tracking-wide text-on-brand uppercase"
              >
                {group}
              </p>
            )}
            <ul aria-label={group}>
              {entries.map((entry) => (
                <li key={entry.path}>
                  <Link
                    to={`/admin/${entry.path}`}
                    aria-current={entry === current ? 'page' : undefined}
                    title={collapsed ? entry.label : undefined}
                    onClick={onNavigate}
                    className={row}
                  >
                    <entry.icon aria-hidden className="size-5 shrink-0" />
                    <span className={words}>{entry.label}</span>
                    {entry.path === 'orders' && !collapsed && <OrdersToDispatch />}
                  </Link>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </nav>

      <Account viewer={viewer} collapsed={collapsed} />
    </div>
  );
}
