import { and, desc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { timeZone } from '#lib/dates.ts';
import { offsetOf, type Page } from '#lib/paging.ts';
import { fold } from '#lib/text.ts';
import type { Database } from '#server/database/database.ts';
import { containing } from '#server/database/patterns.ts';
import { auditEntries } from '#server/schema/audit.ts';
import { folded } from '#server/schema/columns.ts';
import { actionsIn } from '../actions.ts';
import { COMMAND_LINE, type AuditEntry, type AuditQuery } from '../admin-contracts.ts';

const { id, actorKind, actorId, action, subjectId, details, createdAt } = auditEntries;

/** Looked up as the log is read, so that someone anonymised is nameless in old entries too. */
function nameOfCustomer(isThem: SQL): SQL<string | null> {
  return sql`(select coalesce(case when anonymised_at is null then users.email end, full_name)
    from customers left join users on users.id = customers.user_id where ${isThem})`;
}

const personName = nameOfCustomer(sql`customers.user_id = ${actorId}`);
const keyName = sql`(select 'Chave ' || name from api_keys where api_keys.id = ${actorId})`;
const actorName = sql<string | null>`coalesce(${personName}, ${keyName})`;
const subjectPerson = nameOfCustomer(sql`customers.id = coalesce(
  (select customer_id from merged_customers where former_id = ${subjectId}), ${subjectId})`);
const subjectName = sql<string | null>`coalesce(${auditEntries.subjectName}, ${subjectPerson})`;

const shopDay = sql`(${createdAt} at time zone ${timeZone})::date`;

function matchesSearch(search: string): SQL | undefined {
  const words = fold(search).split(' ');
  return and(...words.map((word) => sql`${folded(subjectName)} like ${containing(word)}`));
}

function isBy(actor: string): SQL {
  return actor === COMMAND_LINE ? eq(actorKind, 'command') : eq(actorId, actor);
}

function entriesMatching({ search, area, actor, from, to }: AuditQuery): SQL | undefined {
  return and(
    search ? matchesSearch(search) : undefined,
    area && inArray(action, actionsIn(area)),
    actor ? isBy(actor) : undefined,
    from ? sql`${shopDay} >= ${from}` : undefined,
    to ? sql`${shopDay} <= ${to}` : undefined,
  );
}

/** Newest first. */
export async function listEntries(db: Database, query: AuditQuery): Promise<Page<AuditEntry>> {
  const matching = entriesMatching(query);
  const rows = await db
    .select({
      id,
      createdAt,
      action,
      subjectId,
      subjectName,
      details,
      actorName,
    })
    .from(auditEntries)
    .where(matching)
    .orderBy(desc(id))
    .limit(query.pageSize)
    .offset(offsetOf(query));
  const items = rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
  return { items: items as AuditEntry[], total: await db.$count(auditEntries, matching) };
}

/** Every person and API key that has an entry, whether or not they still have access. */
export async function listActors(db: Database): Promise<{ id: string; name: string | null }[]> {
  return db
    .select({ id: sql<string>`${actorId}`, name: actorName })
    .from(auditEntries)
    .where(inArray(actorKind, ['person', 'key']))
    .groupBy(actorId)
    .orderBy(actorName);
}
