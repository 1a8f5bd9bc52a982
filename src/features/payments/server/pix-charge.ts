import { readSettings } from '#features/settings/server/read-settings.ts';
import type { Database } from '#server/database/database.ts';
import { qrCodeOf } from '#server/qr-code.ts';
import type { PixCharge } from '../contracts.ts';
import { pixCodeFor } from '../pix-code.ts';

/** Null when there is nothing to pay, or the shop has no key. */
export async function pixChargeFor(
  db: Database,
  amountCents: number,
  reference: string,
): Promise<PixCharge | null> {
  if (amountCents <= 0) return null;
  const code = pixCodeFor(await readSettings(db), { amountCents, reference });
  return code === null ? null : { amountCents, code, qrCode: qrCodeOf(code) };
}
