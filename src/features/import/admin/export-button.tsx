import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayOf } from '#lib/dates.ts';
import { saveFile } from '#ui/admin/save-file.ts';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import { toProductCsv, type ExportedProduct } from '../product-csv.ts';
import { importApi, persistently } from './import-api.ts';

async function downloadCatalogue(): Promise<void> {
  const products: ExportedProduct[] = [];
  for (;;) {
    const query = { after: products.at(-1)?.reference ?? '' };
    const { items } = await persistently(() => importApi.export.$get({ query }));
    if (items.length === 0) break;
    products.push(...items);
  }
  saveFile(
    `produtos-${dayOf(new Date())}.csv`,
    new Blob([toProductCsv(products)], { type: 'text/csv' }),
  );
}

export function ExportButton(): ReactNode {
  const download = useAction({ run: downloadCatalogue, failure: 'Erro ao exportar' });
  return (
    <Button variant="outline" busy={download.isPending} onClick={() => download.mutate()}>
      {!download.isPending && <Download aria-hidden />}
      Exportar catálogo
    </Button>
  );
}
