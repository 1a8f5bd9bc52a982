import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { SearchBox } from '#ui/admin/search-box.tsx';
import { familiesApi } from './families-api.ts';
import { ProductChecklist } from './product-checklist.tsx';

interface ProductPickerProps {
  /** Its own products are not offered. */
  familyId?: string;
  chosen: readonly string[];
  onChoose: (ids: string[]) => void;
}

export function ProductPicker({ familyId, ...choice }: ProductPickerProps): ReactNode {
  const [search, setSearch] = useState('');
  const found = useQuery({
    queryKey: ['families', 'candidates', search],
    queryFn: () => answerTo(familiesApi.candidates.$get({ query: { search } })),
    placeholderData: keepPreviousData,
    enabled: search !== '',
  });

  return (
    <div className="space-y-3">
      <SearchBox
        placeholder="Buscar produtos para incluir..."
        value={search}
        onSearch={setSearch}
      />
      {search && (
        <Loaded query={found}>
          {({ items, total }) => {
            const others = items.filter((product) => product.familyId !== familyId);
            if (others.length === 0)
              return <p className="text-muted">Nenhum outro produto encontrado.</p>;
            return (
              <ProductChecklist
                {...choice}
                allLabel={
                  total > items.length
                    ? `Marcar estes ${others.length} (há mais: refine a busca)`
                    : 'Marcar os encontrados'
                }
                products={others}
                noteOn={({ familyName }) => familyName && `Sai da família ${familyName}`}
              />
            );
          }}
        </Loaded>
      )}
    </div>
  );
}
