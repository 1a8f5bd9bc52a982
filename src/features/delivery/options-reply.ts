import type { DeliveryOptions } from './contracts.ts';
import { optionNotes } from './option-notes.ts';

/** As `GET /api/delivery/offers` answers. The API's name for the locality is `place`. */
export interface OptionsReply extends Omit<DeliveryOptions, 'locality'> {
  place: DeliveryOptions['locality'];
  notes: string[];
}

export function toReply(options: DeliveryOptions, goodsCents: number): OptionsReply {
  const { delivery, pickup, locality } = options;
  return { delivery, pickup, place: locality, notes: optionNotes(options, goodsCents) };
}
