import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { afterAll, expect, test } from 'vitest';

const RELEASED_MIGRATIONS = 6;
const [OWNER, BUYER] = [crypto.randomUUID(), crypto.randomUUID()];

const db = new PGlite({ extensions: { pg_trgm } });
afterAll(() => db.close());

const rows = async (query: string) => (await db.query(query, [], { rowMode: 'array' })).rows;
const scripts = readMigrationFiles({ migrationsFolder: 'drizzle' }).map(({ sql }) => sql.join(''));

await db.exec(scripts.slice(0, RELEASED_MIGRATIONS).join('\n'));
await db.exec(`
  insert into users (id, email, password_hash)
    values ('${OWNER}', 'dona@loja.example', 'x'), ('${BUYER}', 'ana@obra.example', 'x');
  insert into profiles (id) select id from users;
  insert into user_roles values ('${OWNER}', 'admin');
  insert into recovery_links select email, id, now() + interval '1 hour' from users;
  insert into audit_entries (actor_id, action, details)
    values ('${OWNER}', 'shop.rebuilt', '[]'), (null, 'shop.restored', '[]');`);
await db.exec(scripts.slice(RELEASED_MIGRATIONS).join('\n'));

test('a stored password link for staff dies, since nobody knows who made it', async () => {
  expect(await rows('select user_id from recovery_links')).toEqual([[BUYER]]);
});

test('profiles become customers under the same ids, and admins become owners', async () => {
  expect(
    await rows(
      `select id, user_id, role from customers left join user_roles using (user_id) order by role`,
    ),
  ).toEqual([
    [OWNER, OWNER, 'owner'],
    [BUYER, BUYER, null],
  ]);
});

test('an audit entry with no person is the command line’s', async () => {
  expect(await rows('select actor_kind, actor_id from audit_entries order by id')).toEqual([
    ['person', OWNER],
    ['command', null],
  ]);
});
