import type { ReactNode } from 'react';
import type { AdminCategory } from '../admin-contracts.ts';

interface CategoryOptionsProps {
  categories: readonly AdminCategory[];
  /** Left out, with its subcategories. */
  exceptId?: string;
}

/** A select's options: each category, followed by its subcategories. */
export function CategoryOptions({ categories, exceptId }: CategoryOptionsProps): ReactNode {
  const under = (parentId: string | null): AdminCategory[] =>
    categories.filter((category) => category.parentId === parentId && category.id !== exceptId);

  return under(null)
    .flatMap(({ id, name }) => [
      { id, label: name },
      ...under(id).map((child) => ({ id: child.id, label: `${name} › ${child.name}` })),
    ])
    .map(({ id, label }) => (
      <option key={id} value={id}>
        {label}
      </option>
    ));
}
