/** Apart from the contracts, so that the cart can read it without loading zod. */
export const MOST_SENT_KEYS = 20;
