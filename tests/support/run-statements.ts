// Runs statements on an embedded database, and prints each one's outcome as soon as it is known.
import { writeSync } from 'node:fs';
import { threadClient } from '#host/data/embedded/thread-client.ts';
import { rootCause } from '#server/log.ts';

const [folder, ...statements] = process.argv.slice(2);
const client = threadClient(folder);
for (const statement of statements) {
  const outcome = await client.query(statement).then(
    (results) => JSON.stringify(results?.rows),
    (error: unknown) => rootCause(error).message,
  );
  writeSync(1, `answered ${outcome}\n`);
}
await client.close();
