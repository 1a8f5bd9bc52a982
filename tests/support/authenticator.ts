import { URI } from 'otpauth';

/**
 * The code that an app given this address shows, now or some steps from now. The current step's
 * and the next one's are both still good if the step turns while a request is on its way.
 */
export function codeFor(uri: string, steps = 0) {
  return URI.parse(uri).generate({ timestamp: Date.now() + steps * 30_000 });
}
