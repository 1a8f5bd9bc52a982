import { Interrupted } from '../../bin/launcher/child.mjs';
import { LaunchError, say } from '../../bin/launcher/messages.mjs';
import { findChromium } from './chromium.ts';
import { startPostgres } from './postgres.ts';

/**
 * Gets Chromium and Postgres and names them in the environment that child processes inherit, or
 * exits saying what to install. Returns the function that stops Postgres.
 */
export async function provideServices({ durable = false } = {}): Promise<() => Promise<void>> {
  try {
    const chromium = await findChromium();
    const postgres = await startPostgres({ durable });
    Object.assign(process.env, {
      CHROMIUM_PATH: chromium,
      TEST_POSTGRES_URL: postgres.url,
      OFFLINE: '1',
    });
    // Dying of a signal would skip the exit handler that removes the server's folder.
    for (const signal of ['SIGINT', 'SIGTERM'] as const) {
      process.once(signal, () => process.exit(new Interrupted(signal).exitCode));
    }
    return () => postgres.stop();
  } catch (error) {
    if (error instanceof Interrupted) process.exit(error.exitCode);
    if (!(error instanceof LaunchError)) throw error;
    say(error.message);
    process.exit(1);
  }
}
