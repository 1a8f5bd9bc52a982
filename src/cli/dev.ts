import { openDevSite } from '#host/web/dev-site.ts';
import { readEnvironment } from '#server/environment.ts';
import { SetupError } from '#server/setup-error.ts';
import { tell } from './command.ts';
import { runShop } from './run-shop.ts';

try {
  await runShop(readEnvironment(process.env), openDevSite);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  tell(error.message);
  process.exitCode = 1;
}
