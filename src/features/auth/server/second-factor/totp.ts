import { Secret, TOTP } from 'otpauth';

// The library's defaults (SHA-1, 6 digits, 30 seconds) are the only ones that every app obeys.

/** A phone's clock may be this many steps ahead or behind. */
const DRIFT_STEPS = 1;

export function newSecret(): string {
  return new Secret().base32;
}

/** The `otpauth:` address that adds the account to an authenticator app. */
export function enrolmentUri(account: { secret: string; issuer: string; label: string }): string {
  return new TOTP(account).toString();
}

/** The 30-second step that the code belongs to, or null if it is not right at about this time. */
export function stepOfCode(secret: string, code: string, timestamp = Date.now()): number | null {
  // The library compares bytes, and throws on six characters that are not six bytes.
  if (!/^\d{6}$/.test(code)) return null;
  const drift = TOTP.validate({ secret, token: code, timestamp, window: DRIFT_STEPS });
  return drift === null ? null : TOTP.counter({ timestamp }) + drift;
}
