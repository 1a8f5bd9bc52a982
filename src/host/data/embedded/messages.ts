import type { Results, RowMode } from '@electric-sql/pglite';

interface Statement {
  text: string;
  params?: unknown[];
  rowMode?: RowMode;
  /** The types whose values are wanted as Postgres wrote them. */
  unparsedTypes?: string[];
}

/** The thread answers each with one reply, and is sent the next only after that. */
export type Order = Statement | 'close';

/** A copied error loses its own fields, such as Postgres's `code`, so they travel beside it. */
export type Reply = { results: Results | null } | { error: Error; fields: object; isLast?: true };
