import { sql, type SQL } from 'drizzle-orm';
import { nationalPhone } from '#lib/phone.ts';
import { fold } from '#lib/text.ts';

/** A LIKE pattern in which the user's `%`, `_` and `\` are only text. */
export function containing(text: string): string {
  return `%${text.replace(/[%_\\]/g, '\\$&')}%`;
}

/** Every word of a search for a person or an order is in `text`. A phone may come in any format. */
export function matchesPerson(text: SQL, search: string): SQL {
  const isPhone = /^[\d\s()+-]+$/.test(search) && /\d[\s)-]+\d|^\+|^\(|\d{12}/.test(search);
  const words = isPhone ? [nationalPhone(search)] : fold(search).replace(/^#/, '').split(' ');
  return sql`(${sql.join(
    words.map((word) => sql`${text} like ${containing(word)}`),
    sql` and `,
  )})`;
}
