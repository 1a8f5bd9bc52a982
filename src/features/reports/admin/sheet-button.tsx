import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { fileFrom } from '#lib/api.ts';
import { saveFile } from '#ui/admin/save-file.ts';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import type { Period } from '../admin-contracts.ts';
import { reportsApi } from './reports-api.ts';

const sheets = {
  orders: { label: 'Planilha de vendas', name: 'vendas' },
  entries: { label: 'Planilha de lançamentos', name: 'lancamentos' },
};

export function SheetButton({
  sheet,
  period,
}: {
  sheet: keyof typeof sheets;
  period: Period;
}): ReactNode {
  const { label, name } = sheets[sheet];
  // As an action it also refreshes the screen, whose figures the file must add up to.
  const download = useAction({
    run: async () => {
      const file = await fileFrom(reportsApi[sheet].$get({ query: period }));
      saveFile(`${name}-${period.from}-a-${period.to}.csv`, file);
    },
  });
  return (
    <Button variant="outline" busy={download.isPending} onClick={() => download.mutate()}>
      <Download aria-hidden />
      {label}
    </Button>
  );
}
