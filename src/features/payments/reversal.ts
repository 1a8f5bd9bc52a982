import { formatMoney } from '#lib/money.ts';
import type { EntryKind } from '#server/schema/ledger.ts';
import type { LedgerEntry } from './ledger.ts';

type Opposite = Pick<LedgerEntry, 'kind' | 'amountCents' | 'method' | 'reversesId'>;

/** The entry that undoes another: the same kind and method, for the opposite amount. */
export function reversalOf({ id, kind, amountCents, method }: LedgerEntry): Opposite {
  return { kind, method, amountCents: -amountCents, reversesId: id };
}

const nouns: Record<EntryKind, string> = {
  payment: 'pagamento',
  held: 'pagamento',
  accepted: 'aceite do pagamento',
  returned: 'devolução',
  refund: 'devolução',
  kept: 'retenção',
  waived: 'abatimento',
};

/** What a buyer is told of it. The reason that the owner gave stays private. */
export function explainReversal(kind: EntryKind, amountCents: number): string {
  return `A loja desfez um registro feito por engano: ${nouns[kind]} de ${formatMoney(amountCents)}`;
}
