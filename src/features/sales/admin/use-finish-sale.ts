import { useState } from 'react';
import { useNavigate } from 'react-router';
import { answerTo, ApiError, messageOf } from '#lib/api.ts';
import { dayOf } from '#lib/dates.ts';
import * as z from '#lib/zod.ts';
import { useAction } from '#ui/admin/use-action.ts';
import type { saleSchema } from '../admin-contracts.ts';
import { saleIn } from '../read-draft.ts';
import { blankDraft, type SaleDraft } from '../sale-draft.ts';
import { focusField } from './focus-field.ts';
import { salesApi } from './sales-api.ts';
import { replaceDraft } from './use-sale-draft.ts';
import type { Previewing } from './use-sale-preview.ts';

const detailsSchema = z.object({
  fields: z.array(z.object({ field: z.string() })).optional(),
  orderId: z.string().optional(),
});

export interface Refusal {
  message: string;
  code?: string | undefined;
  /** The order that this sale, or the orçamento that it remakes, has already become. */
  orderId?: string | undefined;
}

export interface Finishing {
  finish: () => void;
  isBusy: boolean;
  /** Of the draft as it stands: any change withdraws it. */
  refusal: Refusal | undefined;
}

export function useFinishSale(draft: SaleDraft, { preview, isCurrent }: Previewing): Finishing {
  const navigate = useNavigate();
  const [refused, setRefused] = useState<{ draft: SaleDraft; refusal: Refusal }>();

  function refuse(refusal: Refusal, field?: string): void {
    setRefused({ draft, refusal });
    if (field) focusField(field);
  }

  async function send(json: z.input<typeof saleSchema>): Promise<void> {
    const header = { 'idempotency-key': draft.idempotencyKey };
    const { orderId } = await answerTo(salesApi.index.$post({ json, header }));
    replaceDraft(blankDraft());
    if (json.finish === 'quote') await navigate(`/admin/quotes/${orderId}`);
    else await navigate({ search: `?made=${orderId}` }, { replace: true });
  }
  const action = useAction({ run: send, failure: null });

  function onError(error: Error): void {
    const answer = error instanceof ApiError ? error : undefined;
    const { fields, orderId } = detailsSchema.safeParse(answer?.details).data ?? {};
    refuse({ message: messageOf(error), code: answer?.code, orderId }, fields?.[0]?.field);
  }

  function finish(): void {
    if (action.isPending) return;
    const reading = saleIn(draft, dayOf(new Date()));
    if ('fault' in reading) return refuse(reading.fault, reading.fault.field);
    const expectedTotalCents = isCurrent ? preview?.totalCents : undefined;
    setRefused(undefined);
    action.mutate({ ...reading.sale, expectedTotalCents }, { onError });
  }

  const refusal = refused?.draft === draft ? refused.refusal : undefined;
  return { finish, isBusy: action.isPending, refusal };
}
