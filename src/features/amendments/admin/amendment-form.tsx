import { useState, type ReactNode } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { OverbookChoice } from '#features/delivery/admin/overbook-choice.tsx';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { AdjustmentQuestion } from '#features/orders/admin/adjustment-question.tsx';
import { describeGoods } from '#features/orders/slips.ts';
import { ItemsEditor } from '#features/sales/admin/items-editor.tsx';
import { answerTo } from '#lib/api.ts';
import { afterSaving, UnsavedChangesGuard } from '#ui/admin/unsaved-changes-guard.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Alert } from '#ui/alert.tsx';
import { Card } from '#ui/card.tsx';
import type { AmendmentRequest } from '../contracts.ts';
import { amendmentIn, basisOf, typedItemsOf, typedTermsOf, type TypedTerms } from '../draft.ts';
import { amendmentsApi } from './amendments-api.ts';
import { OutcomeCard } from './outcome-card.tsx';
import { SaveBar } from './save-bar.tsx';
import { TermsCard } from './terms-card.tsx';
import { usePreview } from './use-preview.ts';

function AlreadyGone({ order }: { order: AdminOrder }): ReactNode {
  const gone = order.items
    .filter(({ handedOver }) => handedOver > 0)
    .map((item) => describeGoods({ ...item, quantity: item.handedOver }));
  if (gone.length === 0) return null;
  return (
    <Alert title={`Já saiu: ${gone.join('; ')}`} className="col-span-full">
      As quantidades abaixo incluem isso. Para encerrar o pedido, deixe só o que já saiu.
    </Alert>
  );
}

interface AmendmentFormProps {
  order: AdminOrder;
  /** Where to go once it is saved. */
  backTo: string;
  onRestart: () => void;
}

/** Not a `form`: a scanner ends every code with Enter, which must never save. */
export function AmendmentForm({ order, backTo, onRestart }: AmendmentFormProps): ReactNode {
  const [opened] = useState(order);
  const [items, changeItems] = useState(() => typedItemsOf(order));
  const [answer, setAnswer] = useState<boolean | null>(null);
  // Holds the warning that was overridden, so that another full day is asked about again.
  const [overridden, setOverridden] = useState<string | null>(null);
  const form = useForm<TypedTerms>({ defaultValues: typedTermsOf(order) });
  const terms = useWatch({ control: form.control }) as TypedTerms;
  const navigate = useNavigate();
  const save = useAction({
    run: (json: AmendmentRequest) =>
      answerTo(amendmentsApi[':id'].edit.$post({ param: { id: order.id }, header: {}, json })),
    success: { title: 'Alterações salvas' },
    failure: null,
    onDone: () => void navigate(backTo, afterSaving),
  });

  const isSaved = save.isPending || save.isSuccess;
  const isOutdated = !isSaved && basisOf(order) !== basisOf(opened);
  const reading = amendmentIn(order, items, terms);
  const mayAsk = 'request' in reading && !isOutdated && !isSaved;
  const request = mayAsk ? { ...reading.request, replacesAdjustment: answer ?? true } : null;
  const previewing = usePreview(opened, items, request);
  const { preview, prices } = previewing;
  const asks = order.adjustmentCents > 0 && preview !== undefined && preview.removedCents > 0;

  const warning = preview?.slotWarning ?? null;
  const overbook = warning !== null && warning === overridden;

  const outdated = isOutdated && (
    <>
      O pedido foi alterado depois que você abriu esta tela.{' '}
      <button type="button" className="link" onClick={onRestart}>
        Recomeçar de como está agora
      </button>
    </>
  );
  const unanswered = asks && answer === null && 'Diga se o abatimento foi pelos itens que saem.';
  const isTouched =
    JSON.stringify([items, terms]) !== JSON.stringify([typedItemsOf(opened), typedTermsOf(opened)]);

  return (
    <div className="grid items-start gap-4 @4xl:grid-cols-[1fr_23rem] [&_.control]:scroll-mb-32">
      <AlreadyGone order={opened} />
      <Card>
        <ItemsEditor
          items={items}
          changeItems={changeItems}
          customerId={order.customerId}
          prices={prices}
          problems={[]}
        />
      </Card>
      <FormProvider {...form}>
        <TermsCard order={opened} />
      </FormProvider>
      {preview && preview.changes.length > 0 && (
        <OutcomeCard order={order} preview={preview}>
          {asks && <AdjustmentQuestion order={order} answer={answer} onAnswer={setAnswer} />}
        </OutcomeCard>
      )}
      <SaveBar
        order={order}
        previewing={previewing}
        obstacle={outdated || ('fault' in reading && reading.fault) || unanswered}
        isHeld={warning !== null && !overbook}
        failure={save.error}
        isSaving={save.isPending}
        onSave={() =>
          request && save.mutate({ ...request, overbook, expectedTotalCents: preview?.totalCents })
        }
      >
        <OverbookChoice
          warning={warning}
          isChosen={overbook}
          onChange={(isChosen) => setOverridden(isChosen ? warning : null)}
        />
      </SaveBar>
      <UnsavedChangesGuard when={isTouched} />
    </div>
  );
}
