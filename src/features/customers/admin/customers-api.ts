import { hc } from 'hono/client';
import type { adminAddressRoutes } from '../server/address-routes.ts';
import type { adminCustomerRoutes } from '../server/admin-routes.ts';

const PATH = '/api/admin/customers';

export const customersApi = hc<ReturnType<typeof adminCustomerRoutes>>(PATH);

export const addressesApi = hc<typeof adminAddressRoutes>(PATH)[':id'].addresses;
