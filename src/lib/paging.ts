import * as z from './zod.ts';

export interface Page<Item> {
  items: Item[];
  total: number;
}

export interface Paging {
  /** Counts from 1. */
  page: number;
  pageSize: number;
}

/** The paging part of a query string. */
export const pagingFields = {
  page: z.coerce.number<string>().int().min(1).max(1_000_000).default(1),
  pageSize: z.coerce.number<string>().int().min(1).max(100).default(24),
};

export function offsetOf({ page, pageSize }: Paging): number {
  return (page - 1) * pageSize;
}
