import type { DeliveryOptions } from './contracts.ts';

/** As `GET /api/delivery/offers` answers. The API's name for the locality is `place`. */
interface OptionsReply extends Omit<DeliveryOptions, 'locality'> {
  place: DeliveryOptions['locality'];
}

export function toReply({ locality, ...options }: DeliveryOptions): OptionsReply {
  return { ...options, place: locality };
}

export function fromReply({ place, ...options }: OptionsReply): DeliveryOptions {
  return { ...options, locality: place };
}
