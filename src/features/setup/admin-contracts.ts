import { currentPasswordSchema } from '#features/auth/contracts.ts';
import { payeeChangesSchema, seenSettingsSchema } from '#features/settings/admin-contracts.ts';
import type { SenderFault } from '#server/schema/mail.ts';

export const payeeEditSchema = currentPasswordSchema.extend({
  changes: payeeChangesSchema,
  seen: seenSettingsSchema,
});

export interface PaymentSetup {
  /** `unproven`: links go to the provider, which has not accepted the handle yet, or no longer does. */
  state: 'accepted' | 'unproven' | 'simulated' | 'off';
  /** From `INFINITEPAY_HANDLE`, which wins over the stored one. */
  fixedHandle: string | null;
  /** False offline and in a preview, where a handle can be saved but neither checked nor used. */
  reachesProvider: boolean;
}

export interface MailSetup {
  /** Null: no message leaves the shop. */
  from: string | null;
  fault: SenderFault | null;
  /** Messages that wait for the fault to be put right. */
  heldCount: number;
}

export type TestMailResult =
  /** `filed`: written to the data folder, and sent to nobody. */
  | { outcome: 'accepted' | 'filed'; to: string }
  | { outcome: 'refused'; fault: SenderFault | null; explanation: string }
  | { outcome: 'off' | 'unanswered' };
