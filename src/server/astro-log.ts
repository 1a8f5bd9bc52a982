import type { AstroLoggerDestination } from 'astro';
import { logError } from './log.ts';

/** Astro hands over an error as its printed stack. */
function errorIn(printed: string): Error {
  const [message = ''] = printed.replace(/^\w*Error: /, '').split('\n    at ');
  return Object.assign(new Error(message), { stack: printed });
}

/**
 * Where Astro's own messages go. Its default prints a failure in the middle of a page whole, with
 * the parameters of the query that failed.
 */
export default function astroLog(): AstroLoggerDestination {
  // The build also loads this file, unbundled, and a developer needs its messages as they are.
  const isBundled = import.meta.env !== undefined;
  return {
    write({ message }) {
      if (isBundled) logError('astro.reported', errorIn(message));
      else process.stderr.write(`${message}\n`);
    },
  };
}
