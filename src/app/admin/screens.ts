import type { ComponentType } from 'react';
import { replace, type RouteObject } from 'react-router';

/** A screen is a module that exports `Screen`. Its code is fetched when it is first opened. */
function screen(path: string, load: () => Promise<{ Screen: ComponentType }>): RouteObject {
  return { path, lazy: { Component: async () => (await load()).Screen } };
}

/** Paths are under /admin. */
export const screens: RouteObject[] = [
  { index: true, loader: () => replace('/admin/orders') },

  screen('orders', () => import('#features/orders/admin/orders-screen.tsx')),
  screen('orders/:id', () => import('#features/orders/admin/order-screen.tsx')),
];
