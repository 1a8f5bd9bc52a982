import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { formatQuantity, parseQuantity } from '#lib/quantity.ts';
import { UnsavedChangesGuard } from '#ui/admin/unsaved-changes-guard.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import { weightField, type UnweighedProduct, type Weighing } from '../weight-contracts.ts';
import { productsApi } from './products-api.ts';
import { WeightRow } from './weight-row.tsx';

/** A proposal fills a field only when asked to, and only what is in a field is saved. */
export function WeightsForm({ products }: { products: readonly UnweighedProduct[] }): ReactNode {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [wasTried, setTried] = useState(false);
  const save = useAction({
    run: (json: Weighing) => answerTo(productsApi.weights.$post({ json })),
    success: ({ saved, skipped }) => ({
      title: counted(saved, 'peso salvo', 'pesos salvos'),
      description:
        skipped > 0
          ? `${counted(skipped, 'produto ficou de fora, pois mudou', 'produtos ficaram de fora, pois mudaram')} enquanto isso.`
          : undefined,
    }),
    onDone: () => setTyped({}),
  });

  const filled = products.flatMap(({ id, unit }) => {
    const text = typed[id]?.trim();
    return text ? { id, unit, ...weightField.safeParse(parseQuantity(text)) } : [];
  });
  const weights = filled.flatMap(({ id, unit, data }) =>
    data ? { id, unit, weightKg: data } : [],
  );
  const isWrong = weights.length < filled.length;
  const proposed = products.flatMap(({ id, proposal }) =>
    proposal && !typed[id] ? [[id, formatQuantity(proposal.weightKg)] as const] : [],
  );

  return (
    <>
      <ul aria-label="Produtos sem peso" className="divide-y">
        {products.map((product) => (
          <WeightRow
            key={product.id}
            product={product}
            typed={typed[product.id] ?? ''}
            error={
              wasTried
                ? filled.find(({ id }) => id === product.id)?.error?.issues[0]?.message
                : undefined
            }
            onType={(text) => setTyped({ ...typed, [product.id]: text })}
          />
        ))}
      </ul>
      <div className="sticky bottom-0 flex flex-wrap items-center justify-end gap-2 border-t bg-white px-4 py-2.5">
        {wasTried && isWrong && (
          <p role="alert" className="w-full text-sm font-medium text-danger">
            Corrija os pesos marcados. Nada foi salvo.
          </p>
        )}
        {proposed.length > 0 && (
          <Button
            variant="outline"
            onClick={() => setTyped({ ...typed, ...Object.fromEntries(proposed) })}
          >
            Usar {counted(proposed.length, 'sugestão', 'sugestões')}
          </Button>
        )}
        <Button
          busy={save.isPending}
          disabled={filled.length === 0}
          onClick={() => {
            setTried(isWrong);
            if (!isWrong) save.mutate({ weights });
          }}
        >
          Salvar pesos
        </Button>
      </div>
      <UnsavedChangesGuard when={filled.length > 0} />
    </>
  );
}
