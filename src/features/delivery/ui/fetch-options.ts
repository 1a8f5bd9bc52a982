import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import type { OptionsReply } from '../options-reply.ts';
import type { deliveryRoutes } from '../server/routes.ts';

const delivery = hc<typeof deliveryRoutes>('/api/delivery');

export function fetchDeliveryOptions(query: {
  zipCode: string;
  goodsCents?: string;
  kilos?: string;
}): Promise<OptionsReply> {
  return answerTo(delivery.offers.$get({ query }));
}
