import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { offsetOf, type Paging } from '#lib/paging.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { Button } from '../button.tsx';

interface PaginationProps extends Paging {
  total: number;
  onPage: (page: number) => void;
}

/** The foot of a list. Render it under an empty page too: it leads back from beyond the last. */
export function Pagination({ page, pageSize, total, onPage }: PaginationProps): ReactNode {
  if (total === 0) return null;
  const lastPage = Math.ceil(total / pageSize);
  const first = formatQuantity(offsetOf({ page, pageSize }) + 1);
  const last = formatQuantity(Math.min(page * pageSize, total));

  return (
    <nav aria-label="Paginação" className="flex min-h-14 items-center gap-2 border-t px-4 py-2">
      <output className="flex-1 text-sm text-muted">
        {page <= lastPage ? `${first}–${last} de ${formatQuantity(total)}` : 'Fim da lista'}
      </output>
      {(lastPage > 1 || page > 1) && (
        <>
          <Button
            variant="outline"
            size="icon"
            aria-label="Página anterior"
            disabled={page === 1}
            onClick={() => onPage(Math.min(page - 1, lastPage))}
          >
            <ChevronLeft aria-hidden />
          </Button>
          <Button
            variant="outline"
            size="icon"
            aria-label="Próxima página"
            disabled={page >= lastPage}
            onClick={() => onPage(page + 1)}
          >
            <ChevronRight aria-hidden />
          </Button>
        </>
      )}
    </nav>
  );
}
