import pg from 'pg';

async function onServer(statement: string) {
  const client = new pg.Client(process.env.TEST_POSTGRES_URL);
  await client.connect();
  try {
    await client.query(statement);
  } finally {
    await client.end();
  }
}

/** A new database on the tests' Postgres server: empty, or a copy of the one named. */
export async function createTestDatabase(template = 'template1') {
  const name = `shop_${crypto.randomUUID().replaceAll('-', '')}`;
  await onServer(`create database ${name} template ${template}`);
  const url = new URL(process.env.TEST_POSTGRES_URL ?? '');
  url.pathname = `/${name}`;

  return {
    name,
    url: url.href,
    /** Ends every connection and refuses new ones, as an outage does, or lifts the refusal. */
    async setReachable(isReachable: boolean) {
      await onServer(`alter database ${name} allow_connections ${isReachable}`);
      if (isReachable) return;
      await onServer(
        `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
      );
    },
    drop: () => onServer(`drop database ${name} with (force)`),
  };
}
