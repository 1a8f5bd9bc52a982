import * as z from 'zod';
import portuguese from 'zod/v4/locales/pt-BR.js';

// Contracts import zod from here, so that these hold before any schema is built. In a browser,
// compiling parsers would take `eval`, which the Content-Security-Policy forbids.
z.config({ ...portuguese(), jitless: typeof document !== 'undefined' });

export { z };
