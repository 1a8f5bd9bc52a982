import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { Controller, useForm } from 'react-hook-form';
import { answerTo } from '#lib/api.ts';
import { formatAmount, optionalCents } from '#lib/money.ts';
import type * as z from '#lib/zod.ts';
import { RefusalAlert } from '#ui/admin/refusal-alert.tsx';
import { UnsavedChangesGuard } from '#ui/admin/unsaved-changes-guard.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { useSubmission } from '#ui/admin/use-submission.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Checkbox, TextArea, TextField } from '#ui/field.tsx';
import { deliverySettingsSchema } from '../admin-contracts.ts';
import { hasLimits } from '../capacity.ts';
import type { DeliverySettings } from '../contracts.ts';
import { CapacityFields } from './capacity-fields.tsx';
import { ClosedDates } from './closed-dates.tsx';
import { deliveryApi } from './delivery-api.ts';

interface SettingsCardProps {
  settings: DeliverySettings;
  /** Without a zone, a delivery has no day that could fill up. */
  hasZones: boolean;
}

export function SettingsCard({ settings, hasZones }: SettingsCardProps): ReactNode {
  const { register, control, handleSubmit, reset, formState } = useForm<
    z.input<typeof deliverySettingsSchema>,
    unknown,
    z.output<typeof deliverySettingsSchema>
  >({
    resolver: zodResolver(deliverySettingsSchema),
    defaultValues: settings,
  });
  const { errors, isDirty } = formState;
  const { send, restart } = useSubmission(settings);
  const save = useAction({
    run: (fields: z.output<typeof deliverySettingsSchema>) =>
      send(({ seen }) => answerTo(deliveryApi.settings.$post({ json: { ...fields, seen } }))),
    success: { title: 'Configuração atualizada' },
    failure: null,
    onDone: ({ zones: _zones, ...saved }) => {
      reset(saved);
      restart(saved);
    },
  });

  return (
    <Card title="Dias úteis e retirada">
      <form
        noValidate
        className="space-y-4"
        onSubmit={handleSubmit((fields) => save.mutate(fields))}
      >
        <Checkbox
          label="Sábado conta como dia útil"
          hint="Domingos, feriados nacionais, Carnaval e Corpus Christi nunca contam."
          {...register('worksSaturdays')}
        />
        <Controller
          control={control}
          name="closedDates"
          render={({ field: { value = [], onChange }, fieldState: { error } }) => (
            <ClosedDates
              days={value}
              error={error && (error.message ?? 'Confira as datas')}
              onChange={onChange}
            />
          )}
        />
        <Checkbox
          label="Fazer entregas"
          hint="Desmarque se os clientes só podem retirar na loja."
          {...register('hasDelivery')}
        />
        {(hasZones || hasLimits(settings)) && <CapacityFields control={control} />}
        <Checkbox label="Oferecer retirada na loja" {...register('hasPickup')} />
        <TextField
          label="Endereço da retirada"
          error={errors.pickupAddress?.message}
          {...register('pickupAddress')}
        />
        <TextArea
          label="Instruções"
          rows={2}
          placeholder="Horário, o que levar, onde estacionar"
          error={errors.pickupInstructions?.message}
          {...register('pickupInstructions')}
        />
        <TextField
          label="Prazo da retirada (dias úteis)"
          inputMode="numeric"
          error={errors.pickupLeadDays?.message}
          {...register('pickupLeadDays', { valueAsNumber: true })}
        />
        <Controller
          control={control}
          name="pickupPayLaterUpToCents"
          render={({ field: { ref, value, onChange }, fieldState }) => (
            <TextField
              ref={ref}
              label="Pagar na retirada até (R$)"
              inputMode="decimal"
              placeholder="Opcional"
              hint="Pedidos até este valor podem ser pagos no balcão. Em branco, só pelo site."
              error={fieldState.error?.message}
              defaultValue={value ? formatAmount(value) : ''}
              onChange={({ target }) => onChange(optionalCents(target.value))}
            />
          )}
        />
        <RefusalAlert error={save.error} />
        <Button type="submit" busy={save.isPending}>
          Salvar Alterações
        </Button>
      </form>
      <UnsavedChangesGuard when={isDirty} />
    </Card>
  );
}
