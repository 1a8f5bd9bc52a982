import { URI } from 'otpauth';
import pg from 'pg';

const POSTGRES_CLOCKS = ['now', 'transaction_timestamp', 'statement_timestamp', 'clock_timestamp'];

/** A clock that reads `moment` now and runs on from there, for a shop that lives on another day. */
export function clockAt(moment: string) {
  const shiftMs = Date.parse(moment) - Date.now();

  return {
    /** Give these to a process. The embedded database takes its time from `Date` too. */
    variables: {
      NODE_OPTIONS: `--import=${import.meta.resolve('./shift-date.ts')}`,
      CLOCK_SHIFT_MS: String(shiftMs),
    },
    /** What an authenticator app shows by this clock. */
    codeFor: (uri: string) => URI.parse(uri).generate({ timestamp: Date.now() + shiftMs }),
    /** Hides Postgres's clocks behind shifted ones. Column defaults bind to them, so call it first. */
    async install(databaseUrl: string) {
      const client = new pg.Client(databaseUrl);
      await client.connect();
      const shifted = POSTGRES_CLOCKS.map(
        (name) => `create function shifted.${name}() returns timestamptz language sql
          return pg_catalog.${name}() + interval '${shiftMs / 1000} seconds'`,
      );
      const lookThereFirst = `alter database ${client.database} set search_path = public, shifted, pg_catalog`;
      await client
        .query(['create schema shifted', ...shifted, lookThereFirst].join(';'))
        .finally(() => client.end());
    },
  };
}

export type Clock = ReturnType<typeof clockAt>;
