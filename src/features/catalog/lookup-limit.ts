/** How many products one request may ask about, so that its address stays under 4 kB. */
export const MOST_IDS_PER_LOOKUP = 100;
