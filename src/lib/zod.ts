import { config } from 'zod';
import portuguese from 'zod/v4/locales/pt-BR.js';

// Contracts import zod from here, so that these hold before any schema is built. In a browser,
// compiling parsers would take `eval`, which the Content-Security-Policy forbids.
config({ ...portuguese(), jitless: typeof document !== 'undefined' });

// Imported as `* as z`, which lets a bundler leave out what is not used.
export * from 'zod';
