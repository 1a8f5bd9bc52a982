import { useEffect, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { blankDraft, hasItems, type SaleDraft } from '../sale-draft.ts';
import { ClosingCard } from './closing-card.tsx';
import { CustomerCard } from './customer-card.tsx';
import { focusField } from './focus-field.ts';
import { ItemsEditor } from './items-editor.tsx';
import { SaleMade } from './sale-made.tsx';
import { SeedLoader } from './seed-loader.tsx';
import { TotalBar } from './total-bar.tsx';
import { useFinishSale } from './use-finish-sale.ts';
import { changeDraft, changeDraftItems, replaceDraft, useSaleDraft } from './use-sale-draft.ts';
import { useSaleKeys } from './use-sale-keys.ts';
import { useSalePreview } from './use-sale-preview.ts';

/** Not a form: a scanner ends every code with Enter, which must never finish the sale. */
function Sale({ draft }: { draft: SaleDraft }): ReactNode {
  const previewing = useSalePreview(draft);
  const finishing = useFinishSale(draft, previewing);
  const { preview, prices } = previewing;
  const closingField = draft.customer.id ? 'finish' : 'customer';

  useSaleKeys(finishing.finish);
  useEffect(() => focusField('items'), []);

  return (
    <div className="grid items-start gap-4 @4xl:grid-cols-[1fr_23rem] [&_.control]:scroll-mb-32">
      <section aria-label="Itens" className="min-w-0 card p-4">
        <ItemsEditor
          items={draft.items}
          changeItems={changeDraftItems}
          customerId={draft.customer.id}
          prices={prices}
          problems={preview?.problems ?? []}
          onMessage={() => changeDraft({ channel: 'whatsapp' })}
          onDone={() => focusField(closingField)}
        />
        <p className="mt-3 text-sm text-muted max-sm:hidden pointer-coarse:hidden">
          Enter adiciona o item; com o campo vazio, vai para o cliente. F2 volta para cá, e
          Ctrl+Enter conclui.
        </p>
      </section>
      <div className="min-w-0 space-y-4">
        <CustomerCard customer={draft.customer} brief={preview?.customer ?? null} />
        <ClosingCard draft={draft} preview={preview} />
      </div>
      <TotalBar draft={draft} previewing={previewing} finishing={finishing} />
    </div>
  );
}

function DiscardButton(): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button variant="ghost" size="sm" onClick={() => setAsking(true)}>
        Descartar
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="Descartar esta venda?"
        description="Os itens e o que mais foi digitado serão apagados."
        confirmLabel="Descartar"
        destructive
        onConfirm={() => replaceDraft(blankDraft())}
        onClose={() => setAsking(false)}
      />
    </>
  );
}

export function Screen(): ReactNode {
  const draft = useSaleDraft();
  const [params, setParams] = useSearchParams();
  const [madeId, seedId] = [params.get('made'), params.get('from')];
  const { replacesQuoteId } = draft;
  const startsQuote = params.get('finish') === 'quote';
  useEffect(() => {
    if (!startsQuote) return;
    changeDraft({ finish: 'quote' });
    setParams({}, { replace: true });
  }, [startsQuote, setParams]);

  return (
    <>
      <PageHeader title="Nova venda">
        {(hasItems(draft) || replacesQuoteId) && <DiscardButton />}
      </PageHeader>
      {madeId && !hasItems(draft) && <SaleMade id={madeId} />}
      {replacesQuoteId && (
        <Alert className="mb-4">
          Refazendo o orçamento #{shortOrderId(replacesQuoteId)} com os preços de hoje. Ao concluir,
          ele deixa de valer.
        </Alert>
      )}
      {seedId ? (
        <SeedLoader id={seedId} onDone={() => setParams({}, { replace: true })} />
      ) : (
        <Sale key={draft.idempotencyKey} draft={draft} />
      )}
    </>
  );
}
