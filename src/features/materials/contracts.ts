import type { CartProduct } from '#features/cart/cart-lines.ts';
import * as z from '#lib/zod.ts';

export const MOST_LINES = 200;

export const pastedListSchema = z.object({
  text: z.string().max(40_000, `A lista é longa demais. Cole até ${MOST_LINES} linhas por vez.`),
});

/** A product that a line may mean, and how much of it the line asks for. */
export interface Option {
  product: CartProduct;
  stock: number | null;
  /** In the product's unit, on its step. */
  quantity: number;
  /** Why the shopper should check the quantity. */
  doubt: string | null;
}

export interface MatchedLine {
  written: string;
  search: string;
  /** Best first. Only what can be bought. */
  options: Option[];
  /** Why the shopper should check the first option. */
  doubt: string | null;
}

export interface MatchedList {
  lines: MatchedLine[];
  /** Greetings and the like. */
  skipped: string[];
}
