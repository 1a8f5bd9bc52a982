import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { hc } from 'hono/client';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { copyText } from '#ui/admin/copy-text.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import { Button } from '#ui/button.tsx';
import { Select, TextField } from '#ui/field.tsx';
import { omissions, type Omission } from '../contracts.ts';
import type { feedRoutes } from '../server/admin-routes.ts';

const feedsApi = hc<typeof feedRoutes>('/api/admin/feeds');
const PAGE_SIZE = 10;
const allOmissions = Object.keys(omissions) as Omission[];

function FeedAddress({ label, url }: { label: string; url: string }): ReactNode {
  return (
    <div className="flex items-end gap-2">
      <TextField label={label} readOnly value={url} className="min-w-0 flex-1" />
      <Button
        variant="outline"
        aria-label={`Copiar: ${label}`}
        onClick={() => void copyText(url, { title: 'Endereço copiado' })}
      >
        Copiar
      </Button>
    </div>
  );
}

/** The feeds' addresses, and which products they leave out and why. */
export function FeedReport(): ReactNode {
  const [{ omission, page }, show] = useState<{ omission?: Omission; page: number }>({ page: 1 });
  const query = { omission, page: String(page), pageSize: String(PAGE_SIZE) };
  const report = useQuery({
    queryKey: ['feeds', query],
    queryFn: () => answerTo(feedsApi.index.$get({ query })),
    placeholderData: keepPreviousData,
  });

  return (
    <Loaded query={report}>
      {({ googleUrl, metaUrl, listedCount, omittedCounts, omitted }) => (
        <div className="space-y-4">
          <FeedAddress label="Lista para o Google Merchant Center" url={googleUrl} />
          <FeedAddress label="Lista para Instagram, Facebook e WhatsApp" url={metaUrl} />
          <p className="font-semibold">
            {listedCount === 0
              ? 'Nenhum produto nas listas ainda.'
              : `${counted(listedCount, 'produto')} nas listas.`}
          </p>
          {Object.keys(omittedCounts).length > 0 && (
            <div>
              <Select
                label="Ficaram de fora"
                value={omission ?? ''}
                onChange={({ target }) =>
                  show({ omission: allOmissions.find((each) => each === target.value), page: 1 })
                }
              >
                <option value="">Todos os motivos</option>
                {allOmissions.map((each) => (
                  <option key={each} value={each}>
                    {omissions[each]} ({formatQuantity(omittedCounts[each] ?? 0)})
                  </option>
                ))}
              </Select>
              {omitted.total === 0 && (
                <p className="py-3 text-muted">Nenhum produto por este motivo.</p>
              )}
              <ul className="mt-2 divide-y">
                {omitted.items.map((product) => (
                  <li key={product.id} className="py-2">
                    <Link to={`/admin/products/${product.id}/edit`} className="link">
                      {product.name}
                    </Link>
                    <p className="text-sm text-muted">
                      Ref: {product.reference} · {omissions[product.omission]}
                    </p>
                  </li>
                ))}
              </ul>
              <Pagination
                page={page}
                pageSize={PAGE_SIZE}
                total={omitted.total}
                onPage={(next) => show({ omission, page: next })}
              />
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}
