import type { Shop } from '../shop.ts';

/** What every route finds in `c.env`. */
export interface ApiEnv {
  Bindings: { shop: Shop; clientAddress: string };
}
