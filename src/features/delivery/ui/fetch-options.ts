import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import type { Destination, DeliveryOptions } from '../contracts.ts';
import { fromReply } from '../options-reply.ts';
import type { deliveryRoutes } from '../server/routes.ts';

const delivery = hc<typeof deliveryRoutes>('/api/delivery');

export async function fetchDeliveryOptions(query: Destination): Promise<DeliveryOptions> {
  return fromReply(await answerTo(delivery.offers.$get({ query })));
}
