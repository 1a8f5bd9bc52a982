import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import type { Destination, Offers } from '../contracts.ts';
import type { deliveryRoutes } from '../server/routes.ts';

const delivery = hc<typeof deliveryRoutes>('/api/delivery');

export function fetchOffers(query: Destination): Promise<Offers> {
  return answerTo(delivery.offers.$get({ query }));
}
