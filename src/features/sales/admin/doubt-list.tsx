import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { MatchedLine } from '#features/materials/contracts.ts';
import { sendCorrection } from '#features/materials/ui/list-api.ts';
import { RewordForm } from '#features/materials/ui/reword-form.tsx';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { Button } from '#ui/button.tsx';
import { Checkbox } from '#ui/field.tsx';
import { toast } from '#ui/toast.ts';
import { requestsIn, type Doubt, type ProductPick } from '../typed-items.ts';
import { focusField } from './focus-field.ts';

interface DoubtActions {
  customerId: string | undefined;
  onPick: (doubt: Doubt, option: ProductPick) => void;
  onReplace: (doubt: Doubt, requests: Doubt[]) => void;
  /** For what was never read as a line: a code, or a message that could not be sent. */
  onSearch: (doubt: Doubt) => void;
  onDismiss: (doubt: Doubt) => void;
}

function DoubtCard({ doubt, ...actions }: DoubtActions & { doubt: Doubt }): ReactNode {
  const { customerId, onPick, onReplace, onSearch, onDismiss } = actions;
  const { reading } = doubt;
  const [isRewording, setIsRewording] = useState(false);
  const [teaches, setTeaches] = useState(true);
  const card = useRef<HTMLLIElement>(null);

  function pick(option: ProductPick): void {
    // Taking what this customer bought last says nothing of what others mean.
    const isTheirHabit = reading?.learntFrom === 'purchase' && option === doubt.options[0];
    if (reading && teaches && !isTheirHabit) {
      void sendCorrection({ search: reading.search, productId: option.id });
    }
    onPick(doubt, option);
  }

  /** The card keeps the customer's words, which are what a choice is remembered for. */
  function offer(lines: MatchedLine[]): void {
    const requests = requestsIn(lines);
    const [only, other] = requests;
    const reason = only?.reason ?? 'Escolha o produto certo.';
    flushSync(() => {
      onReplace(doubt, only && !other ? [{ ...doubt, reason, options: only.options }] : requests);
      setIsRewording(false);
    });
    if (card.current) card.current.querySelector('button')?.focus();
    else focusField('items');
  }

  async function forget(taught: NonNullable<Doubt['reading']>): Promise<void> {
    if (!(await sendCorrection({ search: taught.search, productId: null }))) return;
    onReplace(doubt, [{ ...doubt, reading: { ...taught, learntFrom: null } }]);
    setTeaches(false);
    toast({ title: 'Escolha esquecida' });
  }

  return (
    <li
      ref={card}
      className="space-y-1 rounded-lg border border-warning-line bg-warning-soft p-2.5 text-sm"
    >
      <p className="line-clamp-3 font-bold wrap-anywhere">“{doubt.written}”</p>
      <p>{doubt.reason ?? 'Procurando...'}</p>
      {doubt.options.map((option) => (
        <button
          key={option.id}
          type="button"
          name="doubts"
          onClick={() => pick(option)}
          className="flex min-h-10 w-full scroll-my-24 items-center justify-between gap-3 rounded-lg border bg-surface px-2.5 py-1 text-left hover:bg-brand-soft"
        >
          <span className="min-w-0 wrap-anywhere">
            {formatMeasure(option.quantity, option.unit)} × <b>{option.name}</b>
          </span>
          <span className="whitespace-nowrap">{formatMoney(option.priceCents)}</span>
        </button>
      ))}
      {reading && doubt.options.length > 0 && (
        <Checkbox
          label="Lembrar nas próximas listas"
          className="pt-1"
          checked={teaches}
          onChange={({ target }) => setTeaches(target.checked)}
        />
      )}
      <div className="flex flex-wrap gap-1">
        <Button
          name="doubts"
          variant="ghost"
          size="sm"
          onClick={() => (reading ? setIsRewording(!isRewording) : onSearch(doubt))}
        >
          Procurar outro
        </Button>
        <Button variant="ghost" size="sm" onClick={() => onDismiss(doubt)}>
          Dispensar
        </Button>
        {reading?.learntFrom === 'correction' && (
          <Button variant="ghost" size="sm" onClick={() => void forget(reading)}>
            Esquecer a escolha anterior
          </Button>
        )}
      </div>
      {reading && isRewording && (
        <RewordForm
          list={{ text: reading.alone, asked: reading.asked, customerId }}
          onFound={offer}
          onCancel={() => setIsRewording(false)}
        />
      )}
    </li>
  );
}

export function DoubtList(props: DoubtActions & { doubts: readonly Doubt[] }): ReactNode {
  const { doubts, ...actions } = props;
  if (doubts.length === 0) return null;
  return (
    <ul aria-label="Itens a conferir" className="mt-3 space-y-2">
      {doubts.map((doubt) => (
        <DoubtCard key={doubt.key} doubt={doubt} {...actions} />
      ))}
    </ul>
  );
}
