import { sql, type SQL } from 'drizzle-orm';
import { personSearchWords } from '#lib/person-search.ts';

/** A LIKE pattern in which the user's `%`, `_` and `\` are only text. */
export function containing(text: string): string {
  return `%${text.replace(/[%_\\]/g, '\\$&')}%`;
}

/** Every word of a search for a person or an order is in `text`. */
export function matchesPerson(text: SQL, search: string): SQL {
  return sql`(${sql.join(
    personSearchWords(search).map((word) => sql`${text} like ${containing(word)}`),
    sql` and `,
  )})`;
}
