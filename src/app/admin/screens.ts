import type { ComponentType } from 'react';
import type { Permission } from '#lib/permissions.ts';

export interface AdminScreen {
  /** Under /admin. */
  path: string;
  /** Whoever lacks it has neither the screen nor its entry in the menu. */
  permission: Permission;
  /** A screen is a module that exports `Screen`. Its code is fetched when it is first opened. */
  load: () => Promise<{ Screen: ComponentType }>;
}

function screen(path: string, permission: Permission, load: AdminScreen['load']): AdminScreen {
  return { path, permission, load };
}

export const screens: AdminScreen[] = [
  screen('', 'reports.read', () => import('#features/dashboard/admin/dashboard-screen.tsx')),
  screen(
    'dashboard',
    'reports.read',
    () => import('#features/dashboard/admin/dashboard-screen.tsx'),
  ),
  screen('products', 'catalog.manage', () => import('#features/catalog/admin/products-screen.tsx')),
  screen('products/tidy', 'catalog.import', () => import('#features/tidy/admin/tidy-screen.tsx')),
  screen(
    'products/weights',
    'catalog.manage',
    () => import('#features/catalog/admin/weights-screen.tsx'),
  ),
  screen(
    'products/new',
    'catalog.manage',
    () => import('#features/catalog/admin/product-screen.tsx'),
  ),
  screen(
    'products/:id/edit',
    'catalog.manage',
    () => import('#features/catalog/admin/product-screen.tsx'),
  ),
  screen(
    'categories',
    'catalog.manage',
    () => import('#features/catalog/admin/categories-screen.tsx'),
  ),
  screen(
    'families',
    'catalog.manage',
    () => import('#features/catalog/admin/families/families-screen.tsx'),
  ),
  screen(
    'families/new',
    'catalog.manage',
    () => import('#features/catalog/admin/families/new-family-screen.tsx'),
  ),
  screen(
    'families/:id',
    'catalog.manage',
    () => import('#features/catalog/admin/families/family-screen.tsx'),
  ),
  screen('page-contents', 'settings.manage', () => import('./page-contents-screen.tsx')),
  screen('settings', 'settings.manage', () => import('./settings-screen.tsx')),
  screen(
    'appearance',
    'settings.manage',
    () => import('#features/appearance/admin/appearance-screen.tsx'),
  ),
  screen('search', 'catalog.manage', () => import('#features/search/admin/search-screen.tsx')),
  screen('sales/new', 'orders.manage', () => import('#features/sales/admin/sale-screen.tsx')),
  screen('quotes', 'orders.manage', () => import('#features/sales/admin/quotes-screen.tsx')),
  screen('quotes/:id', 'orders.manage', () => import('#features/sales/admin/quote-screen.tsx')),
  screen('orders', 'orders.manage', () => import('#features/orders/admin/orders-screen.tsx')),
  screen('orders/:id', 'orders.manage', () => import('./order-screen.tsx')),
  screen(
    'orders/:id/edit',
    'orders.manage',
    () => import('#features/amendments/admin/amendment-screen.tsx'),
  ),
  screen(
    'orders/:id/sheet',
    'orders.manage',
    () => import('#features/orders/admin/order-sheet-screen.tsx'),
  ),
  screen(
    'orders/:id/sheet/:slipId',
    'orders.manage',
    () => import('#features/orders/admin/slip-sheet-screen.tsx'),
  ),
  screen(
    'orders/load-sheet',
    'orders.manage',
    () => import('#features/orders/admin/load-sheet-screen.tsx'),
  ),
  screen(
    'orders/loads',
    'orders.manage',
    () => import('#features/dispatch/admin/board-screen.tsx'),
  ),
  screen(
    'orders/loads/:id',
    'orders.manage',
    () => import('#features/dispatch/admin/load-sheets-screen.tsx'),
  ),
  screen(
    'delivery',
    'settings.manage',
    () => import('#features/delivery/admin/delivery-screen.tsx'),
  ),
  screen('coupons', 'pricing.manage', () => import('#features/pricing/admin/coupons-screen.tsx')),
  screen('import', 'catalog.import', () => import('#features/import/admin/import-screen.tsx')),
  screen('import/erp', 'staff.manage', () => import('#features/erp/admin/erp-screen.tsx')),
  screen(
    'customers',
    'customers.manage',
    () => import('#features/customers/admin/customers-screen.tsx'),
  ),
  screen(
    'customers/:id',
    'customers.manage',
    () => import('#features/customers/admin/customer-screen.tsx'),
  ),
  screen('report', 'reports.read', () => import('#features/reports/admin/report-screen.tsx')),
  screen('backups', 'backups.manage', () => import('#features/backups/admin/backups-screen.tsx')),
  screen('team', 'staff.manage', () => import('#features/staff/admin/team-screen.tsx')),
  screen('credit', 'customers.manage', () => import('#features/credit/admin/accounts-screen.tsx')),
  screen(
    'credit/:id',
    'customers.manage',
    () => import('#features/credit/admin/statement-screen.tsx'),
  ),
  screen('audit', 'audit.read', () => import('#features/audit/admin/audit-screen.tsx')),
];
