import {
  bigint,
  boolean,
  check,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import { products } from './catalog.ts';
import { actorColumns, createdAt, id, isOneOf, namesAnActor, updatedAt } from './columns.ts';

const statuses = ['staging', 'applied', 'undone'] as const;
/** A price list; Arrumar catálogo; a bulk change. All are previewed, journalled and undone alike. */
const kinds = ['file', 'tidy', 'bulk'] as const;

export const imports = pgTable(
  'imports',
  {
    id,
    status: text({ enum: statuses }).notNull().default('staging'),
    kind: text({ enum: kinds }).notNull().default('file'),
    /** Null: photos alone. Where there is no file, what was done, in words. */
    fileName: text(),
    /** Of a file that the ERP sent. It tells that file when it comes again. */
    sentDigest: text(),
    ...actorColumns,
    rowCount: integer().notNull(),
    rejectedCount: integer().notNull(),
    /** Whether `123` in the file means the catalogue's `00123`. */
    updatesLookAlikes: boolean().notNull().default(false),
    photoCount: integer().notNull().default(0),
    /** The file's header, and what to remember about it, should it be applied. */
    lesson: json(),
    outcome: json(),
    newCategoryIds: uuid().array().notNull().default([]),
    newFamilyIds: uuid().array().notNull().default([]),
    undoReport: json(),
    createdAt,
    appliedAt: timestamp({ withTimezone: true }),
  },
  (table) => [
    check('imports_status_known', isOneOf(table.status, statuses)),
    check('imports_kind_known', isOneOf(table.kind, kinds)),
    check('imports_actor_known', namesAnActor(table)),
  ],
);

const importId = uuid()
  .notNull()
  .references(() => imports.id, { onDelete: 'cascade' });

/** A file's rows on their way in, a request's worth at a time. Gone once applied. */
export const importChunks = pgTable(
  'import_chunks',
  { importId, position: integer().notNull(), rows: json().notNull() },
  (table) => [primaryKey({ columns: [table.importId, table.position] })],
);

/** What an import changed, many products to a row, for as long as it can be undone. */
export const importJournal = pgTable(
  'import_journal',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    importId,
    entries: json().notNull(),
  },
  (table) => [index('import_journal_by_import').on(table.importId)],
);

/** The ERP's latest list, while it waits for the owner. There is never more than one. */
export const heldLists = pgTable('held_lists', {
  digest: text().primaryKey(),
  fileName: text().notNull(),
  base64: text().notNull(),
  /** Why it was not applied, for the shopkeeper. */
  reasons: text().array().notNull(),
  createdAt,
});

/** How the owner last said that files with a given header are to be read. */
export const importChoices = pgTable('import_choices', {
  headerDigest: text().primaryKey(),
  choices: json().notNull(),
  updatedAt,
});

/** Inactive only because a file created them with no name: the file that names them ends that. */
export const namelessProducts = pgTable('nameless_products', {
  productId: uuid()
    .primaryKey()
    .references(() => products.id, { onDelete: 'cascade' }),
});
