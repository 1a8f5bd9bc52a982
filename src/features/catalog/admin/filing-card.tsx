import { LockOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { unitCodes, unitLabel } from '#lib/units.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Select, TextField } from '#ui/field.tsx';
import type { AdminCategory } from '../admin-contracts.ts';
import { filingUnder } from '../category-tree.ts';
import { LookAlikeWarning } from './look-alike-warning.tsx';
import { useProductForm } from './use-product-form.ts';

interface FilingCardProps {
  categories: readonly AdminCategory[];
  isNew: boolean;
}

/** What ties a product to the ERP. It stays locked until the admin asks to correct it. */
export function FilingCard({ categories, isNew }: FilingCardProps): ReactNode {
  const { watch, setValue, field, formState } = useProductForm();
  const [isLocked, setLocked] = useState(!isNew);
  const [placeId, unit] = watch(['placeId', 'unit']);
  const { categoryId, subcategoryId } = filingUnder(
    categories.find(({ id }) => id === placeId) ?? null,
  );
  const fileUnder = (id: string | null): void =>
    setValue('placeId', id ?? '', { shouldDirty: true });
  const optionsUnder = (parent: string | null): ReactNode[] =>
    categories
      .filter(({ parentId }) => parentId === parent)
      .map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ));
  const unlock = (
    <Button variant="ghost" size="sm" className="-my-1" onClick={() => setLocked(false)}>
      <LockOpen aria-hidden />
      Corrigir
    </Button>
  );

  return (
    <Card title="Cadastro" action={isLocked && unlock}>
      <div className="space-y-4">
        {!isNew && !isLocked && (
          <Alert variant="warning">
            A importação encontra o produto pela referência e traz estes dados da planilha. Corrija
            também no seu sistema.
          </Alert>
        )}
        <TextField {...field('reference')} readOnly={isLocked} />
        <LookAlikeWarning />
        <Select
          label="Categoria"
          disabled={isLocked}
          value={categoryId ?? ''}
          onChange={({ target }) => fileUnder(target.value)}
        >
          <option value="">Sem categoria</option>
          {optionsUnder(null)}
        </Select>
        <Select
          label="Subcategoria"
          disabled={isLocked || !categoryId}
          value={subcategoryId ?? ''}
          onChange={({ target }) => fileUnder(target.value || categoryId)}
        >
          <option value="">Nenhuma</option>
          {categoryId && optionsUnder(categoryId)}
        </Select>
        <Select
          label="Unidade"
          disabled={isLocked}
          value={unit}
          error={field('unit').error}
          onChange={({ target }) => setValue('unit', target.value, { shouldDirty: true })}
        >
          {[...new Set([formState.defaultValues?.unit ?? unit, ...unitCodes])].map((code) => (
            <option key={code} value={code}>
              {unitLabel(code)}
            </option>
          ))}
        </Select>
      </div>
    </Card>
  );
}
