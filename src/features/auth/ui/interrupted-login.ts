import { readStoredText, writeStoredText } from '#ui/browser-storage.ts';
import { loginPath, returnPath } from '../return-path.ts';

const STORAGE_KEY = 'login_destination';

/** In local storage, because the link in the recovery e-mail opens in another tab. */
export function rememberDestination(destination: string): void {
  writeStoredText('localStorage', STORAGE_KEY, destination);
}

/** Back to the login that a forgotten password interrupted, still heading where it was. */
export function resumeLogin(): void {
  const destination = returnPath(readStoredText('localStorage', STORAGE_KEY));
  writeStoredText('localStorage', STORAGE_KEY, null);
  location.replace(loginPath(destination));
}
