import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { answerTo } from '#lib/api.ts';
import { UnsavedChangesGuard } from '#ui/admin/unsaved-changes-guard.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Checkbox, TextArea, TextField } from '#ui/field.tsx';
import { deliverySettingsSchema } from '../admin-contracts.ts';
import type { DeliverySettings } from '../contracts.ts';
import { deliveryApi } from './delivery-api.ts';

export function SettingsCard({ settings }: { settings: DeliverySettings }): ReactNode {
  const { register, handleSubmit, reset, formState } = useForm({
    resolver: zodResolver(deliverySettingsSchema),
    defaultValues: deliverySettingsSchema.parse(settings),
  });
  const { errors, isDirty } = formState;
  const save = useAction({
    run: (json: DeliverySettings) => answerTo(deliveryApi.settings.$post({ json })),
    success: { title: 'Configuração atualizada' },
    onDone: (saved) => reset(deliverySettingsSchema.parse(saved)),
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
        <Button type="submit" busy={save.isPending}>
          Salvar Alterações
        </Button>
      </form>
      <UnsavedChangesGuard when={isDirty} />
    </Card>
  );
}
