import type pg from 'pg';
import { BUILT_ONCE } from '#server/database/built-once.ts';

/** A pooler greets its clients with a process id of its own making, and Postgres with the real one. */
async function isDirect(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return 'processID' in client && client.processID === rows[0]?.pid;
}

/**
 * Names the statements that are built once, so that Postgres plans each once for the connection.
 * Planning one costs several times as much as running it. Behind a pooler they stay unnamed,
 * because the next statement may reach a session that has never heard the name.
 */
export async function keepPlans(client: pg.ClientBase): Promise<void> {
  if (!(await isDirect(client))) return;

  const names = new Map<string, string>();
  function named(statement: string | pg.QueryConfig): string | pg.QueryConfig {
    if (typeof statement === 'string' || statement.name !== BUILT_ONCE) return statement;
    const name = names.get(statement.text) ?? `kept_${names.size}`;
    names.set(statement.text, name);
    return { ...statement, name };
  }

  const send = client.query.bind(client) as (...args: unknown[]) => unknown;
  Object.assign(client, {
    query: (statement: string | pg.QueryConfig, ...rest: unknown[]) =>
      send(named(statement), ...rest),
  });
}
