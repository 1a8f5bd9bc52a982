/** Where a zone is: CEP ranges, both ends included, or a city, whole when it lists no bairro. */
export type ZoneArea =
  | { kind: 'zipCodes'; ranges: { from: string; to: string }[] }
  | { kind: 'city'; city: string; state: string; neighborhoods: string[] };

export const periods = ['morning', 'afternoon'] as const;
export type Period = (typeof periods)[number];

export interface Schedule {
  /** `2026-12-28`: the earliest day that was available. Staff may sell where the shop has no calendar. */
  firstDay?: string | undefined;
  /** The day the shopper chose, if any. */
  day?: string | undefined;
  period?: Period | undefined;
}

/** How an order reaches its buyer, as agreed when it was placed. */
export type OrderDelivery = Schedule &
  (
    | {
        method: 'delivery';
        zoneName: string;
        landmark?: string | undefined;
        /** The day that had no room left when the order was accepted or reopened. */
        movedFrom?: string | undefined;
        /** How many trips the freight was worked out for, when more than one. */
        trips?: number | undefined;
        /** The CEP's own bairro when another was typed; null when the CEP could not be checked. */
        zipCodeNeighborhood?: string | null | undefined;
      }
    | { method: 'pickup'; address: string; instructions: string }
  );

/** An order with no chosen day is due on its first one. */
export function dueDayOf({ day, firstDay }: Schedule): string | undefined {
  return day ?? firstDay;
}
