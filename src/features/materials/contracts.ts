import type { CartProduct } from '#features/cart/cart-lines.ts';
import { searchField } from '#features/search/contracts.ts';
import * as z from '#lib/zod.ts';

export const MOST_LINES = 200;

export const askedSchema = z.object({
  amount: z.number().positive(),
  /** A unit of the catalogue. Null: the line names none. */
  unit: z.string().max(20).nullable(),
});
export type Asked = z.output<typeof askedSchema>;

export const pastedListSchema = z.object({
  text: z.string().max(40_000, `A lista é longa demais. Cole até ${MOST_LINES} linhas por vez.`),
  /** For a line that gives no quantity: one that is reworded keeps what it had. */
  asked: askedSchema.nullish(),
  /** Whom staff are selling to. */
  customerId: z.guid().optional(),
});
export type PastedList = z.output<typeof pastedListSchema>;

export const correctionSchema = z.object({
  /** A line's `search`. */
  search: searchField,
  /** Null forgets what was chosen before. */
  productId: z.guid().nullable(),
});
export type Correction = z.output<typeof correctionSchema>;

/** A product that a line may mean, and how much of it the line asks for. */
export interface Option {
  product: CartProduct;
  stock: number | null;
  /** In the product's unit, on its step. */
  quantity: number;
  /** Why the shopper should check the quantity. */
  doubt: string | null;
  /** What the quantity comes to, when that needs saying and no checking. */
  note?: string;
}

export const lessons = ['purchase', 'correction'] as const;
export type Lesson = (typeof lessons)[number];

export interface MatchedLine {
  written: string;
  /** The line worded so that it means the same outside its message. */
  alone: string;
  search: string;
  asked: Asked | null;
  /** Best first. Only what can be bought. */
  options: Option[];
  /** Why the shopper should check the first option. */
  doubt: string | null;
  /** What put the first option first, when its name alone did not. */
  learntFrom: Lesson | null;
}

export interface MatchedList {
  lines: MatchedLine[];
  /** Greetings and the like. */
  skipped: string[];
}
