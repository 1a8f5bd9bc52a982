import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';

/** A screen is a module that exports `Screen`. Its code is fetched when it is first opened. */
function screen(path: string, load: () => Promise<{ Screen: ComponentType }>): RouteObject {
  return { path, lazy: { Component: async () => (await load()).Screen } };
}

/** Paths are under /admin. */
export const screens: RouteObject[] = [
  screen('', () => import('#features/dashboard/admin/dashboard-screen.tsx')),
  screen('dashboard', () => import('#features/dashboard/admin/dashboard-screen.tsx')),
  screen('products', () => import('#features/catalog/admin/products-screen.tsx')),
  screen('products/new', () => import('#features/catalog/admin/product-screen.tsx')),
  screen('products/:id/edit', () => import('#features/catalog/admin/product-screen.tsx')),
  screen('categories', () => import('#features/catalog/admin/categories-screen.tsx')),
  screen('page-contents', () => import('./page-contents-screen.tsx')),
  screen('settings', () => import('./settings-screen.tsx')),
  screen('search', () => import('#features/search/admin/search-screen.tsx')),
  screen('orders', () => import('#features/orders/admin/orders-screen.tsx')),
  screen('orders/:id', () => import('./order-screen.tsx')),
  screen('orders/:id/sheet', () => import('#features/orders/admin/order-sheet-screen.tsx')),
  screen('orders/load-sheet', () => import('#features/orders/admin/load-sheet-screen.tsx')),
  screen('delivery', () => import('#features/delivery/admin/delivery-screen.tsx')),
  screen('import', () => import('#features/import/admin/import-screen.tsx')),
  screen('customers', () => import('#features/customers/admin/customers-screen.tsx')),
  screen('customers/:id', () => import('#features/customers/admin/customer-screen.tsx')),
  screen('audit', () => import('#features/audit/admin/audit-screen.tsx')),
];
