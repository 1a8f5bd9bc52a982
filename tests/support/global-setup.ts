import { provideServices } from './services.ts';

/** `npm test` has provided the services already; a test runner started by hand has not. */
export default async function setUp() {
  return process.env.TEST_POSTGRES_URL ? undefined : provideServices();
}
