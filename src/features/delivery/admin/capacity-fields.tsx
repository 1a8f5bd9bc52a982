import type { ReactNode } from 'react';
import { Controller, type Control } from 'react-hook-form';
import { Link } from 'react-router';
import type * as z from '#lib/zod.ts';
import { TextField } from '#ui/field.tsx';
import type { deliverySettingsSchema } from '../admin-contracts.ts';
import { capacityFields, capacityLabels } from '../delivery-facts.ts';
import { typedLimit } from '../typed-zone.ts';

type Schema = typeof deliverySettingsSchema;

export function CapacityFields({
  control,
}: {
  control: Control<z.input<Schema>, unknown, z.output<Schema>>;
}): ReactNode {
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="text-sm font-semibold">Quanto a loja consegue entregar</legend>
      <p className="text-sm text-muted">
        Somando todas as zonas. Período é a manhã ou a tarde. O que está lotado sai do site, e a
        equipe ainda pode encaixar.
      </p>
      <div className="grid grid-cols-2 gap-3">
        {capacityFields.map((name) => (
          <Controller
            key={name}
            control={control}
            name={name}
            render={({ field: { ref, value, onChange }, fieldState }) => (
              <TextField
                ref={ref}
                label={capacityLabels[name]}
                inputMode="numeric"
                placeholder="Sem limite"
                error={fieldState.error?.message}
                defaultValue={value || ''}
                onChange={({ target }) => onChange(typedLimit(target.value))}
              />
            )}
          />
        ))}
      </div>
      <Link to="/admin/products/weights" className="inline-block text-sm link">
        Ver os pesos que faltam
      </Link>
    </fieldset>
  );
}
