import { sql, type SQL } from 'drizzle-orm';
import { customType, text, timestamp, uuid, type AnyPgColumn } from 'drizzle-orm/pg-core';
import { APOSTROPHES } from '#lib/person-search.ts';
import type { Actor } from '../actor.ts';

export const id = uuid().primaryKey().defaultRandom();

export const createdAt = timestamp({ withTimezone: true }).notNull().defaultNow();

export const updatedAt = timestamp({ withTimezone: true })
  .notNull()
  .defaultNow()
  .$onUpdate(() => sql`now()`);

const actorKinds = [
  'person',
  'key',
  'command',
  'shop',
  'driver',
] as const satisfies Actor['kind'][];

/** Who did it, filled by `storedActor`. No foreign key, since the id is a user's or an API key's. */
export const actorColumns = { actorKind: text({ enum: actorKinds }).notNull(), actorId: uuid() };

/** Whole centavos. An order of heavy machinery passes what a 32-bit integer holds. */
export const cents = customType<{ data: number; driverData: string | number }>({
  dataType: () => 'bigint',
  fromDriver: Number,
});

/** A decimal number in the product's unit, exact to three places. */
export const quantity = customType<{ data: number; driverData: string | number }>({
  dataType: () => 'numeric(12, 3)',
  fromDriver: Number,
});

/** A moment as ISO text, which compares by value where a `Date` would not. */
export const isoMoment = customType<{ data: string; driverData: string | Date }>({
  dataType: () => 'timestamp with time zone',
  fromDriver: (moment) => new Date(moment).toISOString(),
});

/** Folded text that sorts byte by byte, and so alike on every server whatever its locale. */
export const foldedText = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });

export const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

export function isOneOf(column: AnyPgColumn, values: readonly string[]): SQL {
  return sql`${column} in (${sql.raw(values.map((value) => `'${value}'`).join(', '))})`;
}

/** The check that goes with `actorColumns`. */
export function namesAnActor({
  actorKind,
  actorId,
}: Record<keyof typeof actorColumns, AnyPgColumn>): SQL {
  return sql`${isOneOf(actorKind, actorKinds)} and (${isOneOf(actorKind, ['person', 'key'])}) = (${actorId} is not null)`;
}

export function lengthBetween(column: AnyPgColumn, least: number, most: number): SQL {
  return sql`char_length(${column}) between ${sql.raw(`${least} and ${most}`)}`;
}

/** `fold` of lib/text.ts for Latin text, in a form that an index can hold. */
export function folded(value: SQL | AnyPgColumn): SQL {
  return sql`lower(regexp_replace(normalize(${value}, NFKD), '[^ -~]', '', 'g'))`;
}

/** A person's name as `personSearchWords` spells it. */
export function searchedName(name: AnyPgColumn): SQL {
  const apostrophes = sql.raw(`'${APOSTROPHES.replace("'", "''")}'`);
  return folded(sql`translate(${name}, ${apostrophes}, '')`);
}
