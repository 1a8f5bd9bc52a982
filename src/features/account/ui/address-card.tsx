import { useState, type ReactNode } from 'react';
import { addressLines } from '#lib/address.ts';
import { formatPhone } from '#lib/phone.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { toast } from '#ui/toast.ts';
import type { SavedAddress } from '../contracts.ts';
import { makeDefaultAddress, removeAddress } from './account-api.ts';
import { reportFailure } from './report-failure.ts';

const actions = {
  makeDefault: {
    run: makeDefaultAddress,
    done: 'Endereço padrão definido',
    failed: 'Erro ao atualizar endereço',
  },
  remove: { run: removeAddress, done: 'Endereço removido', failed: 'Erro ao remover endereço' },
};

interface AddressCardProps {
  saved: SavedAddress;
  onEdit: () => void;
  onChanged: () => void;
}

export function AddressCard({ saved, onEdit, onChanged }: AddressCardProps): ReactNode {
  const { id, label, recipientName, phone, address, isDefault } = saved;
  const [isConfirming, setConfirming] = useState(false);
  const [isBusy, setBusy] = useState(false);

  async function act({ run, done, failed }: (typeof actions)[keyof typeof actions]) {
    setBusy(true);
    await run(id).then(
      () => toast({ title: done }),
      (error: unknown) => reportFailure(failed, error),
    );
    setBusy(false);
    setConfirming(false);
    onChanged();
  }

  return (
    <li aria-label={label} className="flex min-w-0 flex-col rounded-xl border p-4 wrap-anywhere">
      <div className="flex items-start justify-between gap-2">
        <h3 className="font-bold text-heading">{label}</h3>
        {isDefault ? (
          <Badge>Padrão</Badge>
        ) : (
          <Button
            variant="ghost"
            size="sm"
            className="-my-1.5 -mr-2 shrink-0"
            disabled={isBusy}
            onClick={() => act(actions.makeDefault)}
          >
            Tornar padrão
          </Button>
        )}
      </div>
      <p className="mt-1 text-sm whitespace-pre-line">{addressLines(address).join('\n')}</p>
      <p className="mt-1 flex-1 text-sm text-muted">
        {recipientName} · <span className="whitespace-nowrap">{formatPhone(phone)}</span>
      </p>
      <div className="mt-3 flex flex-wrap gap-2">
        <Button variant="outline" size="sm" onClick={onEdit}>
          Editar
        </Button>
        <Button variant="outline" size="sm" onClick={() => setConfirming(true)}>
          Excluir
        </Button>
      </div>
      <ConfirmDialog
        open={isConfirming}
        title="Excluir endereço?"
        description={`"${label}" sai da sua lista. Esta ação não pode ser desfeita.`}
        confirmLabel="Excluir"
        destructive
        busy={isBusy}
        onConfirm={() => act(actions.remove)}
        onClose={() => setConfirming(false)}
      />
    </li>
  );
}
