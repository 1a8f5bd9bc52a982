import { useState, type ReactNode } from 'react';
import { answerTo, ApiError } from '#lib/api.ts';
import { formatAmount } from '#lib/money.ts';
import { keyed } from '#lib/random-key.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import type { Submission } from '#ui/admin/use-submission.ts';
import { Select, TextArea, TextField } from '#ui/field.tsx';
import type { Zone } from '../contracts.ts';
import { areaEntries, readTypedZone } from '../typed-zone.ts';
import { deliveryApi } from './delivery-api.ts';

function AreaFields({ area }: { area: Zone['area'] | undefined }): ReactNode {
  const [kind, setKind] = useState<string>(area?.kind ?? 'city');
  const town = area?.kind === 'city' ? area : undefined;
  const entries = area?.kind === kind ? areaEntries(area).join('\n') : '';
  return (
    <>
      <Select
        label="Definir por"
        name="kind"
        value={kind}
        onChange={({ target }) => setKind(target.value)}
      >
        <option value="city">Cidade e bairros</option>
        <option value="zipCodes">Faixas de CEP</option>
      </Select>
      {kind === 'city' ? (
        <div className="grid grid-cols-[1fr_4.5rem] gap-x-3 gap-y-4">
          <TextField label="Cidade" name="city" defaultValue={town?.city} />
          <TextField label="UF" name="state" maxLength={2} defaultValue={town?.state} />
          <TextArea
            label="Bairros"
            name="neighborhoods"
            rows={3}
            className="col-span-2"
            hint="Um por linha, escritos como nos Correios. Em branco, vale a cidade toda."
            defaultValue={entries}
          />
        </div>
      ) : (
        <TextArea
          label="Faixas de CEP"
          name="ranges"
          rows={3}
          hint="Uma por linha, como 30100-000 a 30199-999."
          defaultValue={entries}
        />
      )}
    </>
  );
}

/** Adds a zone, or edits the one given. */
export function ZoneDialog({ zone }: { zone?: Zone }): ReactNode {
  async function save(fields: Record<string, string | undefined>, { key, seen }: Submission) {
    const typed = readTypedZone(fields);
    if ('problem' in typed)
      throw new ApiError(400, { code: 'INVALID_INPUT', message: typed.problem });
    const json = typed.zone;
    return answerTo(
      zone
        ? deliveryApi.zones[':id'].$post({ param: { id: zone.id }, json: { ...json, seen } })
        : deliveryApi.zones.$post({ json }, keyed(key)),
    );
  }
  const optionalAmount = (cents?: number | null) => ({
    inputMode: 'decimal' as const,
    placeholder: 'Opcional',
    defaultValue: typeof cents === 'number' ? formatAmount(cents) : '',
  });

  return (
    <ActionDialog
      opener={zone ? { label: 'Editar', variant: 'outline', size: 'sm' } : { label: 'Nova zona' }}
      title={zone ? 'Editar zona' : 'Nova zona'}
      confirmLabel="Salvar zona"
      success={{ title: 'Zona salva' }}
      editing={zone}
      run={save}
    >
      <TextField label="Nome da zona" name="name" maxLength={60} defaultValue={zone?.name} />
      <AreaFields area={zone?.area} />
      <div className="grid grid-cols-2 items-end gap-x-3 gap-y-4">
        <TextField
          label="Frete (R$)"
          name="fee"
          inputMode="decimal"
          defaultValue={zone && formatAmount(zone.feeCents)}
        />
        <TextField
          label="Prazo (dias úteis)"
          name="leadDays"
          inputMode="numeric"
          defaultValue={zone?.leadDays ?? 1}
        />
        <TextField
          label="Pedido mínimo (R$)"
          name="minimum"
          {...optionalAmount(zone?.minimumCents || null)}
        />
        <TextField
          label="Grátis a partir de (R$)"
          name="freeFrom"
          {...optionalAmount(zone?.freeFromCents)}
        />
      </div>
      <p className="text-sm text-muted">
        Prazo 1 é o próximo dia útil. Prazo 0 é o mesmo dia, para pedidos até o meio-dia.
      </p>
      <TextField
        label="Quilos por viagem"
        name="kilosPerTrip"
        inputMode="numeric"
        placeholder="Opcional"
        hint="A taxa é cobrada a cada viagem, e a entrega grátis cobre só uma. Em branco, o peso não conta."
        defaultValue={zone?.kilosPerTrip ?? ''}
      />
      <TextField
        label="Pagar na entrega até (R$)"
        name="payLaterUpTo"
        hint="Pedidos até este valor, com o frete, podem ser pagos ao entregador. Em branco, só pelo site."
        {...optionalAmount(zone?.payLaterUpToCents)}
      />
    </ActionDialog>
  );
}
