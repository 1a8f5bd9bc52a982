import { temporaryFolder } from './processes.ts';
import { provideServices } from './services.ts';

export default async function setUp() {
  // `npm test` has provided the services already; a test runner started by hand has not.
  const stopServices = process.env.TEST_POSTGRES_URL ? undefined : await provideServices();
  const folder = temporaryFolder();
  process.env.TEST_RUN_FOLDER = folder.path;

  return async () => {
    folder.remove();
    await stopServices?.();
  };
}
