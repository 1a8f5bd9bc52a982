import type { Cargo } from '#features/pricing/price-sale.ts';
import type { DeliveryOptions } from './contracts.ts';
import { optionNotes } from './option-notes.ts';

/** As `GET /api/delivery/offers` answers. The API's name for the locality is `place`. */
export interface OptionsReply extends Omit<DeliveryOptions, 'locality'> {
  place: DeliveryOptions['locality'];
  notes: string[];
}

export function toReply(options: DeliveryOptions, cargo: Cargo): OptionsReply {
  const { delivery, pickup, locality } = options;
  return { delivery, pickup, place: locality, notes: optionNotes(options, cargo) };
}
