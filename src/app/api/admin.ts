import { Hono } from 'hono';
import { amendmentRoutes } from '#features/amendments/server/admin-routes.ts';
import { appearanceRoutes } from '#features/appearance/server/admin-routes.ts';
import { auditRoutes } from '#features/audit/server/admin-routes.ts';
import { staffOnly } from '#features/auth/server/guards.ts';
import { backupRoutes } from '#features/backups/server/admin-routes.ts';
import { adminCategoryRoutes } from '#features/catalog/server/category-routes.ts';
import { adminFamilyRoutes } from '#features/catalog/server/family-routes.ts';
import { adminCreditRoutes } from '#features/credit/server/admin-routes.ts';
import { adminAddressRoutes } from '#features/customers/server/address-routes.ts';
import { adminCustomerRoutes } from '#features/customers/server/admin-routes.ts';
import { pricingRoutes } from '#features/pricing/server/admin-routes.ts';
import { couponRoutes } from '#features/pricing/server/coupon-routes.ts';
import { adminPageRoutes } from '#features/content/server/admin-routes.ts';
import { reportRoutes } from '#features/reports/server/admin-routes.ts';
import { adminSearchRoutes } from '#features/search/server/admin-routes.ts';
import { dashboardRoutes } from '#features/dashboard/server/admin-routes.ts';
import { adminDeliveryRoutes } from '#features/delivery/server/admin-routes.ts';
import { apiKeyRoutes, erpStatusRoutes } from '#features/erp/server/admin-routes.ts';
import { feedRoutes } from '#features/feeds/server/admin-routes.ts';
import { dispatchRoutes } from '#features/dispatch/server/admin-routes.ts';
import { adminProductRoutes } from '#features/catalog/server/admin-product-routes.ts';
import { adminStockRoutes } from '#features/inventory/server/admin-routes.ts';
import { adminMaterialListRoutes } from '#features/materials/server/admin-routes.ts';
import { adminOrderRoutes } from '#features/orders/server/admin-routes.ts';
import { holdRoutes } from '#features/orders/server/hold-routes.ts';
import { moveOrders } from '#features/orders/server/move-orders.ts';
import { adminPaymentRoutes, transactionRoutes } from '#features/payments/server/admin-routes.ts';
import { privacyRoutes } from '#features/privacy/server/admin-routes.ts';
import { adminQuoteRoutes, saleRoutes } from '#features/sales/server/admin-routes.ts';
import { adminSettingsRoutes } from '#features/settings/server/admin-routes.ts';
import { setupRoutes } from '#features/setup/server/admin-routes.ts';
import { staffRoutes, teamRoutes } from '#features/staff/server/admin-routes.ts';
import { keepOutOfFamilies } from '#features/tidy/server/keep-out-of-families.ts';
import { rebuildRoutes } from '../jobs/rebuild-routes.ts';

/** Each route names its permission. The prefix's guard keeps even the list of paths to staff. */
export const adminApi = new Hono()
  .basePath('/admin')
  .use(staffOnly)
  .route('/audit', auditRoutes)
  .route('/backups', backupRoutes)
  .route('/dashboard', dashboardRoutes)
  .route('/products', adminProductRoutes)
  .route('/products', adminStockRoutes)
  .route('/categories', adminCategoryRoutes)
  .route('/feeds', feedRoutes)
  .route('/families', adminFamilyRoutes(keepOutOfFamilies))
  .route('/pricing', pricingRoutes)
  .route('/coupons', couponRoutes)
  .route('/settings', adminSettingsRoutes)
  .route('/setup', setupRoutes)
  .route('/appearance', appearanceRoutes)
  .route('/pages', adminPageRoutes)
  .route('/rebuild', rebuildRoutes)
  .route('/customers', adminCustomerRoutes(moveOrders))
  .route('/customers', adminAddressRoutes)
  .route('/customers', privacyRoutes)
  .route('/customers', staffRoutes)
  .route('/reports', reportRoutes)
  .route('/api-keys', apiKeyRoutes)
  .route('/erp', erpStatusRoutes)
  .route('/team', teamRoutes)
  .route('/credit', adminCreditRoutes)
  .route('/delivery', adminDeliveryRoutes)
  .route('/dispatch', dispatchRoutes)
  .route('/search', adminSearchRoutes)
  .route('/material-list', adminMaterialListRoutes)
  .route('/sales', saleRoutes)
  .route('/quotes', adminQuoteRoutes)
  .route('/payments', adminPaymentRoutes)
  .route('/orders/holds', holdRoutes)
  .route('/orders', amendmentRoutes)
  .route('/orders', transactionRoutes)
  .route('/orders', adminOrderRoutes);
