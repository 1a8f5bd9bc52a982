import { termsField } from '#features/orders/contracts.ts';
import { periods } from '#lib/delivery.ts';
import * as z from '#lib/zod.ts';
import { knownDetails, withNews, type Shopper } from '../known-details.ts';
import type { CheckoutFields } from './checkout-fields.ts';
import { storedDraft, storeDraft } from './draft-storage.ts';

const text = z.string().catch('');
const detailsSchema = z.object({
  customer: z.object({ name: text, email: text, phone: text, document: text }),
  address: z.object({
    zipCode: text,
    street: text,
    number: text,
    complement: text,
    neighborhood: text,
    city: text,
    state: text,
  }),
  recipient: z.string().default(''),
});
const draftSchema = z.object({
  userId: z.string(),
  fields: detailsSchema.extend({
    delivery: z
      .object({ day: text, period: z.enum([...periods, '']).catch(''), landmark: text })
      .optional(),
    notes: text,
    terms: termsField.optional(),
    changeFor: z.string().optional(),
    couponCode: text.optional(),
  }),
  /** What the shop knew of the shopper when this was typed. */
  known: detailsSchema.optional(),
});

const ownerOf = ({ viewer }: Shopper): string => viewer?.id ?? 'guest';

/** The form outlives a reload, a new login and the trip to the payment page, within this tab. */
export function saveDraft(shopper: Shopper, fields: CheckoutFields): void {
  storeDraft({ userId: ownerOf(shopper), fields, known: knownDetails(shopper) });
}

/** Someone else's draft is not shown: builders share phones. */
export function draftOrKnown(shopper: Shopper): CheckoutFields {
  const known = knownDetails(shopper);
  const draft = draftSchema.safeParse(storedDraft()).data;
  if (draft?.userId !== ownerOf(shopper)) return { ...known, notes: '' };
  return { ...draft.fields, ...withNews(draft.fields, draft.known ?? known, known) };
}
