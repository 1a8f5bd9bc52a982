import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { saveFile } from '#ui/admin/save-file.ts';
import { Button } from '#ui/button.tsx';
import { describeSource } from '../reading/notes.ts';
import { FaultList } from './fault-list.tsx';
import type { ListSummary } from './reading-desk.ts';

const SHOWN = 50;

export function RejectedRows({
  list: { rejected, rejectedCsv },
}: {
  list: ListSummary;
}): ReactNode {
  if (rejected.length === 0) return null;
  const faults = rejected
    .slice(0, SHOWN)
    .map((row) => ({ name: `Linha ${describeSource(row)}`, reason: row.reason }));
  return (
    <section className="space-y-2">
      <div className="flex flex-wrap items-end justify-between gap-2">
        <div>
          <h3 className="font-bold text-danger">
            {counted(rejected.length, 'linha rejeitada', 'linhas rejeitadas')}
          </h3>
          <p className="text-sm text-muted">
            Não impedem as outras. Baixe, corrija e importe depois.
          </p>
        </div>
        <Button
          variant="outline"
          size="sm"
          onClick={() => saveFile('linhas-rejeitadas.csv', rejectedCsv)}
        >
          <Download aria-hidden />
          Baixar linhas rejeitadas
        </Button>
      </div>
      <FaultList label="Linhas rejeitadas" faults={faults} total={rejected.length} />
    </section>
  );
}
