import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';

const COOKIE = 'sidebar:state';
const COOKIE_SECONDS = 7 * 24 * 60 * 60;
const WIDE_SCREEN = '(min-width: 768px)';

interface SidebarState {
  /** Under 768 px the sidebar is a drawer, which always starts closed. */
  isDrawer: boolean;
  isOpen: boolean;
  toggle: () => void;
  closeDrawer: () => void;
}

function watchWidth(onChange: () => void): () => void {
  const query = matchMedia(WIDE_SCREEN);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

function wasExpanded(): boolean {
  return !document.cookie.split('; ').includes(`${COOKIE}=false`);
}

function remember(isExpanded: boolean): void {
  document.cookie = `${COOKIE}=${isExpanded}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
}

export function useSidebar(): SidebarState {
  const isDrawer = useSyncExternalStore(watchWidth, () => !matchMedia(WIDE_SCREEN).matches);
  const [isExpanded, setExpanded] = useState(wasExpanded);
  const [isDrawerOpen, setDrawerOpen] = useState(false);

  function toggle(): void {
    if (isDrawer) return setDrawerOpen(!isDrawerOpen);
    setExpanded(!isExpanded);
    remember(!isExpanded);
  }

  const toggleByKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'b' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    toggle();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => toggleByKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return {
    isDrawer,
    isOpen: isDrawer ? isDrawerOpen : isExpanded,
    toggle,
    closeDrawer: () => setDrawerOpen(false),
  };
}
