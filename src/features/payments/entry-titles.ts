import type { EntryKind } from '#server/schema/ledger.ts';
import type { LedgerEntry } from './ledger.ts';

const titles: Record<EntryKind, string> = {
  payment: 'Pagamento',
  held: 'Aviso de pagamento',
  accepted: 'Pagamento aceito',
  returned: 'Pagamento devolvido',
  refund: 'Reembolso',
  kept: 'Retenção',
  waived: 'Abatimento',
};

export function entryTitle({ kind, reversesId }: Pick<LedgerEntry, 'kind' | 'reversesId'>): string {
  return reversesId ? `Correção: ${titles[kind].toLowerCase()}` : titles[kind];
}
