import { useId, useState, type ReactNode } from 'react';
import { useCategories } from '#features/catalog/admin/categories-api.ts';
import { CategoryOptions } from '#features/catalog/admin/category-options.tsx';
import { useBrands } from '#features/catalog/admin/use-brands.ts';
import { dayOf } from '#lib/dates.ts';
import { Select, TextField } from '#ui/field.tsx';
import { ROUNDINGS } from '../adjust-amount.ts';
import { ACTION_LABELS } from '../edit-title.ts';
import type { EditFormErrors, EditFormValues } from './edit-form-values.ts';

const HINTS: Partial<Record<EditFormValues['action'], string>> = {
  price: 'Os preços por quantidade acompanham.',
  cost: 'O preço de quem é vendido pela margem acompanha. Preços fixos não mudam.',
  offer: 'A loja risca o preço de venda e lista o produto em Ofertas.',
  archive: 'O que é arquivado sai da loja.',
};

interface EditFieldsProps {
  values: EditFormValues;
  errors: EditFormErrors;
  onChange: (values: EditFormValues) => void;
}

export function EditFields({ values, errors, onChange }: EditFieldsProps): ReactNode {
  const categories = useCategories().data ?? [];
  const brands = useBrands();
  const brandsId = useId();
  const [today] = useState(() => dayOf(new Date()));
  const field = (name: keyof EditFormValues) => ({
    value: values[name],
    error: errors[name],
    onChange: ({ target }: { target: { value: string } }) =>
      onChange({ ...values, [name]: target.value }),
  });
  const { action } = values;
  const isAdjustment = action === 'price' || action === 'cost';

  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Select
        {...field('action')}
        label="O que fazer"
        hint={HINTS[action]}
        className="col-span-full"
      >
        {Object.entries(ACTION_LABELS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
      {isAdjustment && (
        <>
          <Select {...field('direction')} label="Aumentar ou reduzir">
            <option value="up">Aumentar</option>
            <option value="down">Reduzir</option>
          </Select>
          <TextField {...field('percent')} label="Porcentagem (%)" inputMode="decimal" />
        </>
      )}
      {action === 'offer' && (
        <>
          <TextField {...field('percent')} label="Desconto (%)" inputMode="decimal" />
          <TextField {...field('lastDay')} label="Último dia da oferta" type="date" min={today} />
        </>
      )}
      {(isAdjustment || action === 'offer') && (
        <Select
          {...field('rounding')}
          label="Arredondar"
          hint="Fica ao centavo o valor que o arredondamento mudaria em mais de 5%, ou levaria para o lado contrário."
          className="col-span-full"
        >
          {Object.entries(ROUNDINGS).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      )}
      {action === 'brand' && (
        <>
          <TextField
            {...field('brand')}
            label="Nome da marca"
            list={brandsId}
            className="col-span-full"
          />
          <datalist id={brandsId}>
            {brands.map(({ slug, name }) => (
              <option key={slug}>{name}</option>
            ))}
          </datalist>
        </>
      )}
      {action === 'category' && (
        <Select {...field('placeId')} label="Para a categoria" className="col-span-full">
          <option value="">Escolha a categoria</option>
          <CategoryOptions categories={categories} />
        </Select>
      )}
    </div>
  );
}
