import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatProductCount } from '#features/catalog/product-count.ts';
import { MOST_BRANDS } from '#features/settings/setting-lists.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Select } from '#ui/field.tsx';
import type { Brand } from '../contracts.ts';
import { proposedBrands, shownBrands } from '../shown-brands.ts';
import type { AppearanceForm } from './form.ts';

const listOf = (brands: readonly Brand[]): string => brands.map(({ name }) => name).join('\n');

export function BrandsCard({ draft, facts, errors }: AppearanceForm): ReactNode {
  const shown = shownBrands(draft.values.brands, facts.brands);
  const others = facts.brands.filter(({ slug }) => shown.every((brand) => brand.slug !== slug));
  const proposed = proposedBrands(facts.brands);
  const choose = (brands: Brand[]): void => draft.type('brands', listOf(brands));

  if (facts.brands.length === 0) {
    return (
      <Card title="Grandes Marcas">
        <p className="text-muted">
          Nenhum produto tem marca, então a loja não mostra nenhuma. Informe a marca nos produtos,
          ou use Arrumar catálogo para achá-las nos nomes.
        </p>
      </Card>
    );
  }

  return (
    <Card title="Grandes Marcas" description="Só aparecem as marcas que têm produtos.">
      <ul className="mb-4 flex flex-wrap gap-2 empty:hidden">
        {shown.map((brand) => (
          <li
            key={brand.slug}
            className="flex items-center rounded-full border pl-3 text-sm font-bold"
          >
            {brand.name}
            <button
              type="button"
              aria-label={`Tirar ${brand.name}`}
              onClick={() => choose(shown.filter((each) => each !== brand))}
              className="grid size-9 shrink-0 place-items-center rounded-full hover:bg-brand-soft"
            >
              <X aria-hidden className="size-4" />
            </button>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-end gap-2">
        <Select
          label="Adicionar marca"
          className="min-w-0 flex-1 basis-48"
          value=""
          error={errors.brands}
          disabled={others.length === 0 || shown.length >= MOST_BRANDS}
          onChange={({ target }) =>
            choose([...shown, ...others.filter(({ slug }) => slug === target.value)])
          }
        >
          <option value="">{shown.length >= MOST_BRANDS ? 'A lista está cheia' : 'Escolha'}</option>
          {others.map(({ slug, name, productCount }) => (
            <option key={slug} value={slug}>
              {name} ({formatProductCount(productCount)})
            </option>
          ))}
        </Select>
        <Button
          variant="outline"
          disabled={listOf(shown) === listOf(proposed)}
          onClick={() => choose(proposed)}
        >
          Usar as que têm mais produtos
        </Button>
      </div>
    </Card>
  );
}
